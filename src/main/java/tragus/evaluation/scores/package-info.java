/** Reads and writes other systems' score files. */
@NullMarked
package tragus.evaluation.scores;

import org.jspecify.annotations.NullMarked;
