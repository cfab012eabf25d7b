/** Faces across modalities: alignment, descriptors, prototypes and subspaces. */
@NullMarked
package tragus.face;

import org.jspecify.annotations.NullMarked;
