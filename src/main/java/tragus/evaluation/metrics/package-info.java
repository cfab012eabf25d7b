/** Error rates, curves and likelihood ratios from tables of scores. */
@NullMarked
package tragus.evaluation.metrics;

import org.jspecify.annotations.NullMarked;
