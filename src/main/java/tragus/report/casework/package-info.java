/** The lead report: one case's records as a PDF for an investigator. */
@NullMarked
package tragus.report.casework;

import org.jspecify.annotations.NullMarked;
