/** An examiner's checklist and opinion. */
@NullMarked
package tragus.ui.examination;

import org.jspecify.annotations.NullMarked;
