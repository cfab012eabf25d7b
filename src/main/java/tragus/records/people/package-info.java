/** Galleries and their people as they are stored, and the filters on their details. */
@NullMarked
package tragus.records.people;

import org.jspecify.annotations.NullMarked;
