/** The formats that hold pixels, each read as its file stores them. */
@NullMarked
package tragus.io.image.still;

import org.jspecify.annotations.NullMarked;
