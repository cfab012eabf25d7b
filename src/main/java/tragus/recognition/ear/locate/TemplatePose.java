package tragus.recognition.ear.locate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import tragus.core.sample.Side;

/**
 * The shape template laid on a relief.
 *
 * @param x where the shape template's centre lies, in the relief's millimetres
 * @param degrees its turn, clockwise
 * @param height against the shape template's
 * @param width likewise; it varies more, since a head may be turned and an ear may stick out
 * @param correlation how well the two agree, as a correlation
 */
record TemplatePose(
    double x,
    double y,
    double degrees,
    double height,
    double width,
    Side side,
    double correlation) {
  /** Two finds that lie closer than this are of one ear. */
  static final double ONE_EAR_MM = 14;

  private static final double LOWEST = 0.72;
  private static final double NARROWEST = 0.55;
  private static final double LARGEST = 1.4;

  // Changes to x, y, degrees, height and width that each move the helix by about a millimetre.
  private static final double[] ACROSS = {1, 0, 0, 0, 0};
  private static final double[] UP = {0, 1, 0, 0, 0};
  private static final double[] ROUND = {0, 0, 2.5, 0, 0};
  private static final double[] TALLER = {0, 0, 0, 0.04, 0};
  private static final double[] WIDER = {0, 0, 0, 0, 0.06};
  private static final double[] LARGER = {0, 0, 0, 0.04, 0.04};

  double canalX() {
    return sceneX(-ShapeTemplate.CENTRE_X, -ShapeTemplate.CENTRE_Y);
  }

  double canalY() {
    return sceneY(-ShapeTemplate.CENTRE_X, -ShapeTemplate.CENTRE_Y);
  }

  /** Where a point of the shape template, counted from its centre, lies in the relief. */
  double sceneX(double back, double up) {
    double turn = Math.toRadians(degrees);
    return x + mirror() * width * back * Math.cos(turn) + height * up * Math.sin(turn);
  }

  double sceneY(double back, double up) {
    double turn = Math.toRadians(degrees);
    return y + height * up * Math.cos(turn) - mirror() * width * back * Math.sin(turn);
  }

  /** Whether two poses are different detections, and not one found twice. */
  boolean differsFrom(TemplatePose other) {
    return side != other.side || Math.hypot(x - other.x, y - other.y) > ONE_EAR_MM;
  }

  /** Non-maximum suppression: up to this many of the best poses, no two of them the same ear. */
  static List<TemplatePose> bestDistinct(List<TemplatePose> all, int count) {
    List<TemplatePose> kept = new ArrayList<>();
    for (TemplatePose next :
        all.stream()
            .sorted(Comparator.comparingDouble(TemplatePose::correlation).reversed())
            .toList()) {
      if (kept.size() < count && kept.stream().allMatch(next::differsFrom)) {
        kept.add(next);
      }
    }
    return kept;
  }

  /** The best pose nearby, by steps that halve from the first to the last, in millimetres. */
  TemplatePose refined(
      LocalRelief relief, TemplateCorrelation measure, double firstStep, double lastStep) {
    return hillClimbed(relief, measure, firstStep, lastStep, ACROSS, UP, ROUND, TALLER, WIDER);
  }

  /**
   * The same in the shape template's own proportions: a poorer fit, but more alike from scan to
   * scan.
   */
  TemplatePose inProportion(
      LocalRelief relief, TemplateCorrelation measure, double firstStep, double lastStep) {
    return new TemplatePose(x, y, degrees, height, height, side, 0)
        .hillClimbed(relief, measure, firstStep, lastStep, ACROSS, UP, ROUND, LARGER);
  }

  private TemplatePose hillClimbed(
      LocalRelief relief,
      TemplateCorrelation measure,
      double firstStep,
      double lastStep,
      double[]... ways) {
    TemplatePose best = measured(relief, measure);
    for (double step = firstStep; step >= lastStep; step /= 2) {
      for (int round = 0; round < 8; round++) {
        double before = best.correlation;
        for (int way = 0; way < 2 * ways.length; way++) {
          TemplatePose tried =
              best.moved(ways[way / 2], way % 2 == 0 ? step : -step).measured(relief, measure);
          best = tried.correlation > best.correlation ? tried : best;
        }
        if (best.correlation <= before) {
          break;
        }
      }
    }
    return best;
  }

  private TemplatePose moved(double[] way, double millimetres) {
    double[] p = {x, y, degrees, height, width};
    Arrays.setAll(p, i -> p[i] + millimetres * way[i]);
    return new TemplatePose(
        p[0],
        p[1],
        p[2],
        Math.clamp(p[3], LOWEST, LARGEST),
        Math.clamp(p[4], NARROWEST, LARGEST),
        side,
        0);
  }

  private TemplatePose measured(LocalRelief relief, TemplateCorrelation measure) {
    return new TemplatePose(x, y, degrees, height, width, side, measure.of(this, relief));
  }

  private double mirror() {
    return side == Side.LEFT ? 1 : -1;
  }
}
