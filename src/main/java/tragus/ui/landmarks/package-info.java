/** Placing a face's eyes or an ear's canal by hand, for probes and for galleries alike. */
@NullMarked
package tragus.ui.landmarks;

import org.jspecify.annotations.NullMarked;
