/** The one shape that the ear and face methods share, and the gallery scan. */
@NullMarked
package tragus.recognition;

import org.jspecify.annotations.NullMarked;
