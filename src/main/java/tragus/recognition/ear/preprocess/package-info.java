/** Removes spikes and hair from a range scan, fills its gaps and resamples it in millimetres. */
@NullMarked
package tragus.recognition.ear.preprocess;

import org.jspecify.annotations.NullMarked;
