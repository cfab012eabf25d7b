/**
 * An examiner's work on two samples: comparing them one to one, drafts, opinions and their
 * verification.
 */
@NullMarked
package tragus.casework.examination;

import org.jspecify.annotations.NullMarked;
