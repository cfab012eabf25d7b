/** Error curves, drawn the same way in the window, in reports and in files. */
@NullMarked
package tragus.report.chart;

import org.jspecify.annotations.NullMarked;
