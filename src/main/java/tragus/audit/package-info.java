/** TODO */
@NullMarked
package tragus.audit;

import org.jspecify.annotations.NullMarked;
