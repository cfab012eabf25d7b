package tragus.recognition.ear;

import tragus.core.Raster;

/**
 * How two ears differ once aligned.
 *
 * @param millimetres what ICP scores, negated: the mean distance after a slight bending, with no
 *     point counted for more than 0.6 mm
 * @param signed over the probe's tuned region, how many millimetres the probe stands out from the
 *     reference, moved but not bent; NaN where either was not measured
 */
public record SurfaceDistance(double millimetres, Raster signed) {}
