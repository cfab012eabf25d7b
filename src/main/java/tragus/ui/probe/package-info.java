/** The Probe screen: open a file, see what the matcher sees, and search. */
@NullMarked
package tragus.ui.probe;

import org.jspecify.annotations.NullMarked;
