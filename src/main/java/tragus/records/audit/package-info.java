/** Who acted, the audit chain, and backups, as they are stored. */
@NullMarked
package tragus.records.audit;

import org.jspecify.annotations.NullMarked;
