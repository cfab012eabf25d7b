/**
 * What both presets learn from: the training pairs (equation 2) and the random bags of patches
 * (equation 12).
 */
@NullMarked
package tragus.recognition.face.training;

import org.jspecify.annotations.NullMarked;
