/** Normalises the pose of a located ear and cuts out the paper's region of interest (ROI). */
@NullMarked
package tragus.recognition.ear.region;

import org.jspecify.annotations.NullMarked;
