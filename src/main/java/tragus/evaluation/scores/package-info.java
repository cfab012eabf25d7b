/** TODO */
@NullMarked
package tragus.evaluation.scores;

import org.jspecify.annotations.NullMarked;
