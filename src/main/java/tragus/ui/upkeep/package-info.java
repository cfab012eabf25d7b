/** Keeping a gallery right: changes to a record, the queue of files to check, and duplicates. */
@NullMarked
package tragus.ui.upkeep;

import org.jspecify.annotations.NullMarked;
