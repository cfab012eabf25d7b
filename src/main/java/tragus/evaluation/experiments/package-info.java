/** The papers' experiments, and others on labelled data. */
@NullMarked
package tragus.evaluation.experiments;

import org.jspecify.annotations.NullMarked;
