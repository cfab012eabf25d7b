/** The screen for training models and measuring error rates. */
@NullMarked
package tragus.ui.evaluation;

import org.jspecify.annotations.NullMarked;
