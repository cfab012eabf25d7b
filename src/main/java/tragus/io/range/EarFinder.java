package tragus.io.range;

import java.util.Optional;
import tragus.core.RangeScan;
import tragus.core.Side;

/**
 * Looks for an ear at any turn. It settles what a file leaves open, such as which side is outside.
 */
@FunctionalInterface
public interface EarFinder {
  /** With this, a mesh is seen as it lies and a depth image's direction is asked for. */
  EarFinder NONE = _ -> Optional.empty();

  /** The lead in likeness by which one reading of a file rules out another. */
  double CLEAR_LEAD = 0.08;

  /**
   * What looks most like an ear.
   *
   * @param degrees how far it is turned clockwise
   * @param likeness up to 1
   */
  record Ear(Side side, double degrees, double likeness) {}

  Optional<Ear> find(RangeScan scan);
}
