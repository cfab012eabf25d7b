/** Searches and their lists, as they are stored. */
@NullMarked
package tragus.records.searches;

import org.jspecify.annotations.NullMarked;
