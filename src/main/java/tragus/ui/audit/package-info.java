/** The Audit screen and erasure receipts. */
@NullMarked
package tragus.ui.audit;

import org.jspecify.annotations.NullMarked;
