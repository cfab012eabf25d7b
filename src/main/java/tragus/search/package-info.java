/** Ranks a gallery against probes, and records every search. */
@NullMarked
package tragus.search;

import org.jspecify.annotations.NullMarked;
