/** Tragus, a forensic workstation for 3D ears and for faces across modalities. */
@NullMarked
package tragus;

import org.jspecify.annotations.NullMarked;
