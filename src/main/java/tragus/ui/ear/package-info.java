/** How the window shows ears. */
@NullMarked
package tragus.ui.ear;

import org.jspecify.annotations.NullMarked;
