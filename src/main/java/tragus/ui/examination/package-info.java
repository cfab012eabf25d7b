/** TODO */
@NullMarked
package tragus.ui.examination;

import org.jspecify.annotations.NullMarked;
