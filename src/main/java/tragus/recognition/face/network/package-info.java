/**
 * The detector and embedder networks that a lab adds: the known ones, their files and their
 * self-checks.
 */
@NullMarked
package tragus.recognition.face.network;

import org.jspecify.annotations.NullMarked;
