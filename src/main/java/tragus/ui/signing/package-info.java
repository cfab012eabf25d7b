/** The dialogs for the lab's key, for passphrases, and for what a check found. */
@NullMarked
package tragus.ui.signing;

import org.jspecify.annotations.NullMarked;
