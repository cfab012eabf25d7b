/** TODO */
@NullMarked
package tragus.evaluation.experiments;

import org.jspecify.annotations.NullMarked;
