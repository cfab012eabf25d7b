/**
 * Measures the distance between two ear surfaces after aligning them by iterative closest points
 * (ICP).
 */
@NullMarked
package tragus.recognition.ear.icp;

import org.jspecify.annotations.NullMarked;
