/** TODO */
@NullMarked
package tragus.records.people;

import org.jspecify.annotations.NullMarked;
