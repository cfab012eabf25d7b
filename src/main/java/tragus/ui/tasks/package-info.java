/** The screen that lists long work. */
@NullMarked
package tragus.ui.tasks;

import org.jspecify.annotations.NullMarked;
