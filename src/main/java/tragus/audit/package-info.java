/** Checks a workspace against its audit chain, and backs it up. */
@NullMarked
package tragus.audit;

import org.jspecify.annotations.NullMarked;
