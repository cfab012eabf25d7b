/** TODO */
@NullMarked
package tragus.ui.ear;

import org.jspecify.annotations.NullMarked;
