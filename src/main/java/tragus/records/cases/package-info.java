/** TODO */
@NullMarked
package tragus.records.cases;

import org.jspecify.annotations.NullMarked;
