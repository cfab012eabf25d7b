package tragus.recognition.ear.locate;

import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.region.EarPlace;
import tragus.recognition.ear.region.NormalisedEar;
import tragus.vision.Filters;
import tragus.vision.Vector3;

/**
 * The shape template fitted to an ear once it is seen square on. A turned head narrows and shears
 * an ear until its mirror image, or a curved edge, fits as well as it does itself, and undoing the
 * turn tells them apart.
 *
 * @param pose the template in the levelled ear's own frame
 */
record LevelledFit(NormalisedEar ear, LocalRelief skin, TemplatePose pose) {
  private static final MillimetreGrid GRID = new MillimetreGrid(-34, 51, 1.25, 72, 76);

  /** A gap with this much surface around it is the shadow of a fold, and not the scan's edge. */
  private static final double ENCLOSED = 0.45;

  private static final double AROUND_MM = 5;

  /** Of two sides of a shadow this far apart in depth, the deeper counts e times as much. */
  private static final double DEEPER_MM = 3;

  private static final MillimetreGrid BELOW_HAIR = new MillimetreGrid(-30, 10, 2, 35, 25);
  private static final double HEAD_ALL_ROUND = 0.75;

  // Sines of the scanner's angle behind the ear.
  private static final double NOT_BEHIND = 0.3;
  private static final double BEHIND = 0.45;

  /** Starts from the ear's frame, with a template of this size. */
  static LevelledFit of(NormalisedEar ear, double height, double width) {
    LocalRelief skin =
        LocalRelief.of(
            GRID,
            Gaps.smoothed(withShadowsFilled(ear.seen(GRID)), 1 / GRID.pitch()),
            LocalRelief.STEP_AT_ANY_ANGLE_MM);
    var start =
        new TemplatePose(
            width * ShapeTemplate.CENTRE_X,
            height * ShapeTemplate.CENTRE_Y,
            0,
            height,
            width,
            Side.LEFT,
            0);
    return new LevelledFit(ear, skin, start.refined(skin, TemplateCorrelation.LOWER, 2, 0.5));
  }

  /** What a fold hid from the scanner lies behind the fold, so a shadow takes its deeper side. */
  private static Raster withShadowsFilled(Raster depth) {
    Raster around = Filters.gaussian(Gaps.known(depth), AROUND_MM / GRID.pitch());
    Raster deep = Gaps.filled(depth.map(z -> Math.exp(-z / DEEPER_MM)));
    return Raster.of(
        depth.width(),
        depth.height(),
        (c, r) ->
            Float.isNaN(depth.at(c, r)) && around.at(c, r) > ENCLOSED
                ? -DEEPER_MM * Math.log(deep.at(c, r))
                : depth.at(c, r));
  }

  /** About 0.8 for a clear ear, and about 0 for smooth skin. */
  double likeness() {
    return 0.5 * TemplateCorrelation.WHOLE.of(pose, skin)
        + 0.375 * pose.correlation()
        + 0.125 * TemplateCorrelation.TRAGUS.of(pose, skin);
  }

  /**
   * From 0 to 1: how surely the scanner saw the ear from behind, where its rim hides the rest. The
   * edge of a scan or of hair can be turned that way too, but has no head all round it.
   */
  double fromBehind() {
    return Gaps.known(ear.seen(BELOW_HAIR)).mean() < HEAD_ALL_ROUND
        ? 0
        : Math.clamp((ear.toScanner().x() - NOT_BEHIND) / (BEHIND - NOT_BEHIND), 0, 1);
  }

  /** The place that this fit gives to an ear that was levelled at another. */
  EarPlace corrected(EarPlace tried) {
    TemplatePose steady = pose.inProportion(skin, TemplateCorrelation.MEASURED, 1, 0.25);
    Vector3 canal = ear.inScan(steady.canalX(), steady.canalY());
    double turn = tried.side() == Side.LEFT ? steady.degrees() : -steady.degrees();
    return new EarPlace(
        canal.x(), canal.y(), Math.IEEEremainder(tried.degrees() + turn, 360), tried.side());
  }
}
