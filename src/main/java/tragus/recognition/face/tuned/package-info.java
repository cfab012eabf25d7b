/**
 * P-RS and D-RS in compact templates, learned from real and rendered pairs so that pose and light
 * count for little.
 */
@NullMarked
package tragus.recognition.face.tuned;

import org.jspecify.annotations.NullMarked;
