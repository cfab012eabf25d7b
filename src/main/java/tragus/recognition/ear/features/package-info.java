/**
 * Turns an ear region into a feature vector (section III of the paper): curvature (equations 1, 2
 * and 13 to 15), surface types (table I) and their local histograms. The features that the paper
 * compares with are here too.
 */
@NullMarked
package tragus.recognition.ear.features;

import org.jspecify.annotations.NullMarked;
