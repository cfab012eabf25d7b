/** Templates, fits and thumbnails: files that can be made again from the originals. */
@NullMarked
package tragus.store.cache;

import org.jspecify.annotations.NullMarked;
