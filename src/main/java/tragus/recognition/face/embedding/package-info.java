/** Deep face networks that a lab adds, which are no part of the paper. */
@NullMarked
package tragus.recognition.face.embedding;

import org.jspecify.annotations.NullMarked;
