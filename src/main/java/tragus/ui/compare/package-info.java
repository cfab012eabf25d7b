/** The Compare screen: the probe beside one candidate. */
@NullMarked
package tragus.ui.compare;

import org.jspecify.annotations.NullMarked;
