/** An evaluation's charts, tables, scores and short report. */
@NullMarked
package tragus.report.evaluation;

import org.jspecify.annotations.NullMarked;
