/** How the window shows faces. */
@NullMarked
package tragus.ui.face;

import org.jspecify.annotations.NullMarked;
