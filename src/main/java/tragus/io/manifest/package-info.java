/** TODO */
@NullMarked
package tragus.io.manifest;

import org.jspecify.annotations.NullMarked;
