/** Documents with pictures in them: PDF, and ANSI/NIST transactions. */
@NullMarked
package tragus.io.image.document;

import org.jspecify.annotations.NullMarked;
