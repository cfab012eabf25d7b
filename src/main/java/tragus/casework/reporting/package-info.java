/** TODO */
@NullMarked
package tragus.casework.reporting;

import org.jspecify.annotations.NullMarked;
