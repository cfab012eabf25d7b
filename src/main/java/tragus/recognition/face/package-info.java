/** Faces across modalities: alignment, descriptors, prototypes and subspaces. */
@NullMarked
package tragus.recognition.face;

import org.jspecify.annotations.NullMarked;
