/** Numbers, times and names as the window writes them. */
@NullMarked
package tragus.ui.words;

import org.jspecify.annotations.NullMarked;
