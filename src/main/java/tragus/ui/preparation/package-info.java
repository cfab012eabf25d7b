/** Prepares a picture by recorded steps. */
@NullMarked
package tragus.ui.preparation;

import org.jspecify.annotations.NullMarked;
