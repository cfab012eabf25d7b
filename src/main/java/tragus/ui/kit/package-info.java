/** What every screen is built from: background work, file choosers, dialogs and small widgets. */
@NullMarked
package tragus.ui.kit;

import org.jspecify.annotations.NullMarked;
