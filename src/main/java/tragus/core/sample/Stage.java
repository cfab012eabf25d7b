package tragus.core.sample;

import tragus.core.Spelled;

/** The intermediate pictures that a pipeline can show. */
public enum Stage implements Spelled {
  /** The aligned face, grey from 0 to 1. */
  FACE_CROP,
  DOG,
  CSDN,
  GAUSSIAN,

  /** The whole scan's depth in mm, spikes removed and small holes filled; the rest is NaN. */
  SCAN_DEPTH,
  SCAN_MEAN_CURVATURE,
  SCAN_GAUSSIAN_CURVATURE,
  /** Surface types 1 to 9 over the whole scan, NaN where there is no surface. */
  SCAN_SURFACE_TYPES,

  /** The ear's region as an upright left ear on an even grid, in mm toward the viewer. */
  EAR_REGION,
  /** 1 where the region was measured and 0 where it was filled in. */
  EAR_MEASURED,
  MEAN_CURVATURE,
  GAUSSIAN_CURVATURE,
  /** Surface types 1 to 9 over the region. */
  SURFACE_TYPES
}
