/** The Galleries screen: importing people, browsing them, and correcting their landmarks. */
@NullMarked
package tragus.ui.galleries;

import org.jspecify.annotations.NullMarked;
