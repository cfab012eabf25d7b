/** TODO */
@NullMarked
package tragus.records.searches;

import org.jspecify.annotations.NullMarked;
