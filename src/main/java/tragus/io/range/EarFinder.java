package tragus.io.range;

import java.util.Optional;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Side;

/**
 * Looks for an ear at any turn. It settles what a file leaves open, such as which side is outside.
 */
@FunctionalInterface
public interface EarFinder {

  /** The lead in confidence by which one reading of a file rules out another. */
  double CLEAR_LEAD = 0.08;

  /**
   * What looks most like an ear.
   *
   * @param degrees how far it is turned clockwise
   * @param confidence up to 1
   * @param x where its middle lies, in the scan's millimetres
   */
  record FoundEar(Side side, double degrees, double confidence, double x, double y) {}

  Optional<FoundEar> find(RangeScan scan);
}
