package tragus.recognition.method;

import java.util.Map;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;

/**
 * Two surfaces in one frame, in millimetres: the probe upright as it was scanned, and the reference
 * laid onto it without bending.
 *
 * @param referenceMirrored whether the reference is of the other side, and was mirrored to fit
 */
public record AlignedPair(Laid probe, Laid reference, boolean referenceMirrored) {
  /** The distance at which a map's colours are deepest. It is fixed, so that two maps compare. */
  public static final double REACH_MM = 2;

  /** Why a part of a map has no colour. */
  public static final String NOT_COMPARED =
      "Grey was not compared: it is hair, lies away from the ear, or is missing from one of the scans.";

  /**
   * One of the two.
   *
   * @param stages the {@code SCAN_} stages of its points
   * @param signed at each point, how far the probe stands out from the reference; NaN where the two
   *     were not compared
   */
  public record Laid(RangeScan points, Map<Stage, Raster> stages, Raster signed) {}
}
