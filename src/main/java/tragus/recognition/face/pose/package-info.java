/** How a head is turned, and how well a frame shows its face. */
@NullMarked
package tragus.recognition.face.pose;

import org.jspecify.annotations.NullMarked;
