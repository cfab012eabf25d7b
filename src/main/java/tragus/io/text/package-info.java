/** JSON and CSV. */
@NullMarked
package tragus.io.text;

import org.jspecify.annotations.NullMarked;
