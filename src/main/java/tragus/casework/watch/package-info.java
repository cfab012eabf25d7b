/**
 * Unsolved searches that are kept open, the alerts that they raise, and links between their probes.
 */
@NullMarked
package tragus.casework.watch;

import org.jspecify.annotations.NullMarked;
