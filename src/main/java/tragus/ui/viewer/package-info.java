/** The 2D viewer: pictures with linked zoom, overlays and a readout. */
@NullMarked
package tragus.ui.viewer;

import org.jspecify.annotations.NullMarked;
