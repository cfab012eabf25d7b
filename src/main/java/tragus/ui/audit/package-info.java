/** TODO */
@NullMarked
package tragus.ui.audit;

import org.jspecify.annotations.NullMarked;
