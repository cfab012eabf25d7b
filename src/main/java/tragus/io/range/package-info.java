/** Reads range scans, depth images, meshes and point clouds as a surface in millimetres. */
@NullMarked
package tragus.io.range;

import org.jspecify.annotations.NullMarked;
