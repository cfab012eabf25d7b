/** Other systems' score files: Bob's tables, OpenBR's matrices, and lists of likelihood ratios. */
@NullMarked
package tragus.eval.scores;

import org.jspecify.annotations.NullMarked;
