/** Issues a case's lead report, and keeps each version. */
@NullMarked
package tragus.casework.reporting;

import org.jspecify.annotations.NullMarked;
