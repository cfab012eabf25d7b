/** TODO */
@NullMarked
package tragus.ui.face;

import org.jspecify.annotations.NullMarked;
