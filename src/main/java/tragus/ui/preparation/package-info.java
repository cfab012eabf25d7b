/** TODO */
@NullMarked
package tragus.ui.preparation;

import org.jspecify.annotations.NullMarked;
