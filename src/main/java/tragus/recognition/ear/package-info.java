/** Ears in range scans: location, the region, its features, classifiers and ICP. */
@NullMarked
package tragus.recognition.ear;

import org.jspecify.annotations.NullMarked;
