/** The window: a shell around one subpackage for each screen. The home of JavaFX. */
@NullMarked
package tragus.ui;

import org.jspecify.annotations.NullMarked;
