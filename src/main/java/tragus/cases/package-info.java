/**
 * The lab's records: galleries, searches, cases and opinions. Many are stored as JSON under their
 * components' names, which makes those names a stored format.
 */
@NullMarked
package tragus.cases;

import org.jspecify.annotations.NullMarked;
