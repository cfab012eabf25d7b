/** Writes, checks and replays disclosure bundles. */
@NullMarked
package tragus.casework.disclosure;

import org.jspecify.annotations.NullMarked;
