/** Keeping a gallery true: corrections, merges and splits, and dates for review. */
@NullMarked
package tragus.gallery.upkeep;

import org.jspecify.annotations.NullMarked;
