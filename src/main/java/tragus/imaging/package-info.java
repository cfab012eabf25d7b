/** Image and range-scan readers, and image operations. The home of OpenCV. */
@NullMarked
package tragus.imaging;

import org.jspecify.annotations.NullMarked;
