/** The one place in the window that names every method's viewers. */
@NullMarked
package tragus.ui.methods;

import org.jspecify.annotations.NullMarked;
