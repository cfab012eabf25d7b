/**
 * Finds the canal, the rotation and the side of the ear in a range scan, by template matching. The
 * paper leaves this stage to earlier work.
 */
@NullMarked
package tragus.recognition.ear.locate;

import org.jspecify.annotations.NullMarked;
