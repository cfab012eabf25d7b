/**
 * Scores with tuned models of format 1 exactly as the release that trained them did. Nothing trains
 * them now.
 */
@NullMarked
package tragus.recognition.face.released;

import org.jspecify.annotations.NullMarked;
