/** Runs work away from the window's thread. */
@NullMarked
package tragus.ui.jobs;

import org.jspecify.annotations.NullMarked;
