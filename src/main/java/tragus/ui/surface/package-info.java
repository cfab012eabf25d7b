/** The 3D viewer: a range scan as a lit mesh, drawn by the GPU or, without one, by our own code. */
@NullMarked
package tragus.ui.surface;

import org.jspecify.annotations.NullMarked;
