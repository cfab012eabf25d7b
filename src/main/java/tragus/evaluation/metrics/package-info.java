/** TODO */
@NullMarked
package tragus.evaluation.metrics;

import org.jspecify.annotations.NullMarked;
