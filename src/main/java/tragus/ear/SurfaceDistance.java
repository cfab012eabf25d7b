package tragus.ear;

import tragus.core.Raster;

/**
 * How two ears differ once aligned.
 *
 * @param millimetres the mean distance between the surfaces, of which the ICP score is the negative
 * @param signed over the probe's tuned region, how many millimetres the probe stands out from the
 *     reference; NaN where either was not measured
 */
public record SurfaceDistance(double millimetres, Raster signed) {}
