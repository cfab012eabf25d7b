/** The Candidates screen: a recorded list, and the examiner's decisions on it. */
@NullMarked
package tragus.ui.candidates;

import org.jspecify.annotations.NullMarked;
