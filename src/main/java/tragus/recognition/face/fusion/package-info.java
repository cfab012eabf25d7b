/** Adds an embedder's score to that of any tuned method, with a weight that suits the probe. */
@NullMarked
package tragus.recognition.face.fusion;

import org.jspecify.annotations.NullMarked;
