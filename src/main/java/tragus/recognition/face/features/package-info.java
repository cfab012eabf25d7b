/** Image filters and the local descriptors of patches (sections 3.2 and 3.3, equation 1). */
@NullMarked
package tragus.recognition.face.features;

import org.jspecify.annotations.NullMarked;
