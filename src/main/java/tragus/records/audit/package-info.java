/** TODO */
@NullMarked
package tragus.records.audit;

import org.jspecify.annotations.NullMarked;
