/** Reads pictures by their content, upright and as their owner sees them. */
@NullMarked
package tragus.io.image;

import org.jspecify.annotations.NullMarked;
