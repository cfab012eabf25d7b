package tragus.imaging;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tragus.core.RangeScan;
import tragus.core.Raster;
import tragus.core.Side;

/**
 * The way that a mesh of a whole head lies, found among the 24 ways of laying it along the axes.
 */
record WholeHead(Vector front, Vector up, Vector across) {
  private static final double PITCH = 4;
  private static final double NARROWEST = 85;
  private static final double WIDEST = 220;
  private static final double WITH_SHOULDERS = 800;

  /** A nose stands out from the cheeks and lips at about this many millimetres from its tip. */
  private static final double NOSE_REACH = 24;

  /** The plane halfway between a mesh's two sides, which is flat only if they mirror each other. */
  private record Halving(View view, Plane middle, double unevenness, double thickness) {}

  private record Nose(Vector front, double prominence, double level) {}

  /** Empty for an ear alone or one side of a head. */
  static Optional<WholeHead> of(Mesh mesh, List<View> alongAxes) {
    if (alongAxes.stream()
        .mapToDouble(view -> Span.of(mesh, view.toward()).length())
        .anyMatch(length -> length < NARROWEST || length > WITH_SHOULDERS)) {
      return Optional.empty();
    }
    return alongAxes.stream()
        .flatMap(view -> halving(mesh, view).stream())
        .filter(halving -> halving.thickness >= NARROWEST && halving.thickness <= WIDEST)
        // Between two symmetries that are nearly as good, a head is narrower from ear to ear.
        .min(Comparator.comparingDouble(halving -> halving.unevenness + halving.thickness / 20))
        .map(halving -> oriented(mesh, halving.view.facing(halving.middle)));
  }

  View view(Side side) {
    boolean leftward = up.cross(front).dot(across) > 0;
    return View.from(across.times(leftward == (side == Side.LEFT) ? 1 : -1), up);
  }

  private static Optional<Halving> halving(Mesh mesh, View view) {
    RangeScan near = Canvas.draw(mesh, view, PITCH);
    Raster far = Canvas.draw(mesh, view.through(), PITCH).z();
    Raster middle =
        Raster.of(far.width(), far.height(), (c, r) -> (near.z().at(c, r) - far.at(c, r)) / 2);
    Raster thickness =
        Raster.of(far.width(), far.height(), (c, r) -> near.z().at(c, r) + far.at(c, r));
    var halfway = new RangeScan(near.x(), near.y(), middle);
    int[] known = Relief.known(middle);
    Plane plane = Plane.through(halfway, known);
    return Arrays.stream(plane.heights(halfway, known)).map(Math::abs).average().stream()
        .mapToObj(unevenness -> new Halving(view, plane, unevenness, thickness.quantile(0.5)))
        .findFirst();
  }

  private static WholeHead oriented(Mesh mesh, View side) {
    Nose nose =
        Stream.of(side.right(), side.up(), side.right().times(-1), side.up().times(-1))
            .map(front -> nose(mesh, front, side.toward().cross(front)))
            .max(Comparator.comparingDouble(Nose::prominence))
            .orElseThrow();
    Vector vertical = side.toward().cross(nose.front);
    return new WholeHead(
        nose.front, vertical.times(isSkullAbove(mesh, nose, vertical) ? 1 : -1), side.toward());
  }

  /** The point that stands out most on all four sides, among those near the viewer. */
  private static Nose nose(Mesh mesh, Vector front, Vector vertical) {
    RangeScan seen = Canvas.draw(mesh, View.from(front, vertical), PITCH);
    Raster z = seen.z();
    int reach = (int) (NOSE_REACH / PITCH);
    // Farther back lie the teeth and eyeballs that some models show through their open necks.
    double farthest = z.quantile(1) - 60;
    double middle = Span.of(mesh, vertical).middle();
    var best = new Nose(front, 0, middle);
    for (int row = reach; row < z.height() - reach; row++) {
      for (int column = reach; column < z.width() - reach; column++) {
        float tip = z.at(column, row);
        double sideways = tip - Math.max(z.at(column - reach, row), z.at(column + reach, row));
        double lengthways = tip - Math.max(z.at(column, row - reach), z.at(column, row + reach));
        double prominence = Math.min(sideways, 3 * lengthways);
        if (tip > farthest && prominence > best.prominence) {
          best = new Nose(front, prominence, middle + seen.y().at(column, row));
        }
      }
    }
    return best;
  }

  /** Seen from the side, the skull above the nose is broader than the jaw and neck below it. */
  private static boolean isSkullAbove(Mesh mesh, Nose nose, Vector vertical) {
    RangeScan profile = Canvas.draw(mesh, View.from(vertical.cross(nose.front), vertical), PITCH);
    double level = nose.level - Span.of(mesh, vertical).middle();
    int balance = 0;
    for (float y : profile.y().values()) {
      double distance = Math.abs(y - level);
      balance += distance > 40 && distance < 95 ? (int) Math.signum(y - level) : 0;
    }
    return balance >= 0;
  }
}
