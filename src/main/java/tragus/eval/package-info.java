/** Protocols, score tables and the error rates that follow from them. */
@NullMarked
package tragus.eval;

import org.jspecify.annotations.NullMarked;
