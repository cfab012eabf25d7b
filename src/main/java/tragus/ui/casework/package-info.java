/** Casework in the window: cases, intake, examination, erasure and the audit trail. */
@NullMarked
package tragus.ui.casework;

import org.jspecify.annotations.NullMarked;
