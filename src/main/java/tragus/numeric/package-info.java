/** Linear algebra and sparse coding. The home of EJML and OpenBLAS. */
@NullMarked
package tragus.numeric;

import org.jspecify.annotations.NullMarked;
