/** Past searches, and those that are kept open for later enrolments. */
@NullMarked
package tragus.ui.searches;

import org.jspecify.annotations.NullMarked;
