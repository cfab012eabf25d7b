package tragus.recognition.face.detect;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Raster;
import tragus.vision.Cascade;
import tragus.vision.Cascade.Window;
import tragus.vision.Filters;

/**
 * A head that is turned too far for the frontal cascade, found with no network. Its points are
 * those of an average head in the same window, so they are rough.
 *
 * @param window the mean of those that agree, as if the head faced the picture's left
 */
public record TurnedHead(
    Window window, int votes, boolean facesRight, double shrink, int width, int height) {
  private static final int LONGER_SIDE = 240;

  /** The cascade answers a three-quarter view with a crowd of windows, and a profile with a few. */
  private static final int THREE_QUARTER_VOTES = 50;

  private static final int PROFILE_VOTES = 10;

  /** The back of a head often passes for a profile that faces the other way. */
  private static final double CLEAR_LEAD = 2.5;

  // Eyes, nose and mouth from the middle of the window, as shares of its side.
  private static final double[] THREE_QUARTER = {
    -0.285, -0.085, -0.01, -0.07, -0.26, 0.1, -0.275, 0.255, -0.04, 0.27
  };
  private static final double[] PROFILE = {
    -0.22, -0.1, -0.11, -0.06, -0.32, 0.1, -0.22, 0.28, -0.13, 0.3
  };

  /** The one head that is clearly turned to one side, if there is one. */
  public static Optional<TurnedHead> in(Raster image) {
    double shrink = (double) LONGER_SIDE / Math.max(image.width(), image.height());
    Raster view =
        Filters.resized(
            image,
            (int) Math.max(1, shrink * image.width()),
            (int) Math.max(1, shrink * image.height()));
    List<Window> left = largestCrowd(view);
    List<Window> right = largestCrowd(view.mirrored());
    boolean facesRight = right.size() > left.size();
    List<Window> crowd = facesRight ? right : left;
    if (crowd.size() < Math.max(PROFILE_VOTES, CLEAR_LEAD * Math.min(left.size(), right.size()))) {
      return Optional.empty();
    }
    var mean =
        new Window(mean(crowd, Window::x), mean(crowd, Window::y), mean(crowd, Window::size));
    return Optional.of(
        new TurnedHead(mean, crowd.size(), facesRight, shrink, image.width(), image.height()));
  }

  /** So few windows speak for a profile that a person must confirm it. */
  public boolean isProfile() {
    return votes < THREE_QUARTER_VOTES;
  }

  public FivePoints points() {
    double[] usual = isProfile() ? PROFILE : THREE_QUARTER;
    int[] order = facesRight ? new int[] {1, 0, 2, 4, 3} : new int[] {0, 1, 2, 3, 4};
    double[] xy = new double[usual.length];
    for (int i = 0; i < order.length; i++) {
      double across = window.x() + window.size() * usual[2 * order[i]];
      xy[2 * i] = width / 2.0 + (facesRight ? -across : across) / shrink;
      xy[2 * i + 1] =
          height / 2.0 + (window.y() + window.size() * usual[2 * order[i] + 1]) / shrink;
    }
    return FivePoints.of(xy);
  }

  private static List<Window> largestCrowd(Raster view) {
    List<Window> all = Cascade.PROFILE.windows(view, 2 * Cascade.SMALLEST, LONGER_SIDE, 1.08);
    return all.stream()
        .map(one -> all.stream().filter(other -> agree(one, other)).toList())
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of());
  }

  private static boolean agree(Window one, Window other) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y())
        < 0.25 * Math.min(one.size(), other.size());
  }

  private static double mean(List<Window> crowd, ToDoubleFunction<Window> part) {
    return crowd.stream().mapToDouble(part).average().orElseThrow();
  }
}
