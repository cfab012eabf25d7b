/** TODO */
@NullMarked
package tragus.gallery;

import org.jspecify.annotations.NullMarked;
