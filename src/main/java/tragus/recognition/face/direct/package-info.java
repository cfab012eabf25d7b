/** Comparison of the descriptors themselves, which needs no training. */
@NullMarked
package tragus.recognition.face.direct;

import org.jspecify.annotations.NullMarked;
