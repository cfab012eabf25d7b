/** The dialogs of a shared workspace: signing in, users and teams. */
@NullMarked
package tragus.ui.shared;

import org.jspecify.annotations.NullMarked;
