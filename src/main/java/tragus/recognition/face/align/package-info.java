/** Geometric normalisation: the face turned, scaled and cut to a fixed frame (section 3.1). */
@NullMarked
package tragus.recognition.face.align;

import org.jspecify.annotations.NullMarked;
