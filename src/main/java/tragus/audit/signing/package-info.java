/** The lab's key, and the checkpoints of the audit chain that it signs. */
@NullMarked
package tragus.audit.signing;

import org.jspecify.annotations.NullMarked;
