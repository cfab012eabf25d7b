/** Operations on pictures, and the one home of OpenCV. */
@NullMarked
package tragus.vision;

import org.jspecify.annotations.NullMarked;
