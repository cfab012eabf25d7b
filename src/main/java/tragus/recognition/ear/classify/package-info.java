/**
 * Scores a feature vector against a gallery: by LC-KSVD (section IV of the paper, equations 3 to
 * 12), by sparse representation or by nearest neighbour.
 */
@NullMarked
package tragus.recognition.ear.classify;

import org.jspecify.annotations.NullMarked;
