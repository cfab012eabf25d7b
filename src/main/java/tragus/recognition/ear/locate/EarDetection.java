package tragus.recognition.ear.locate;

import java.util.Comparator;
import java.util.Optional;
import tragus.core.Problem;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.preprocess.ScanPatch;

/**
 * How well one view of a mesh shows an ear. Unlike an {@link EarCandidate} it is not levelled, so
 * that a view from the side scores above one from behind, and it has no liking for upright ears: a
 * mesh may lie any way.
 *
 * @param confidence up to 1
 */
record EarDetection(TemplatePose pose, double confidence) {
  private static final CoarseSearch ANY_TURN = new CoarseSearch(-180, 180, new double[] {1});

  /** A face, a lock of hair or a collar stays below this confidence. */
  private static final double AN_EAR = 0.61;

  /** Neither a lower correlation nor one this far behind the best is worth a closer look. */
  private static final double FAINT = 0.48;

  private static final double FAR_BEHIND = 0.16;
  private static final int MOST_REFINED = 4;

  // Up to these, more is evidence for an ear or, on the cheek, no evidence against one.
  private static final double DEEP_FOLDS = 0.6;
  private static final double CLEAR_CONCHA = 0.6;
  private static final double SMOOTH_CHEEK = 0.2;

  private static final double CONCHA_ALONE = 0.65;

  /** The most convincing ear in a view. */
  static Optional<EarDetection> best(RangeScan view) {
    if (!(ScanGeometry.pitch(view) <= EarLocator.COARSEST_MM)) {
      return Optional.empty();
    }
    return ANY_TURN
        .best(
            LocalRelief.overview(view, LocalRelief.STEP_IN_PROFILE_MM),
            MOST_REFINED,
            FAINT,
            FAR_BEHIND)
        .stream()
        .flatMap(pose -> onSurface(view, pose).stream())
        .filter(ear -> ear.confidence >= AN_EAR)
        .max(Comparator.comparingDouble(EarDetection::confidence));
  }

  /** The shape template can settle on the rim of a hole, with nothing under its middle. */
  private static Optional<EarDetection> onSurface(RangeScan scan, TemplatePose rough) {
    try {
      return Optional.of(of(scan, rough));
    } catch (Problem _) {
      return Optional.empty();
    }
  }

  private static EarDetection of(RangeScan scan, TemplatePose rough) {
    ScanPatch patch =
        ScanPatch.around(scan, ScanGeometry.atMillimetres(scan, rough.x(), rough.y()));
    var grid = new MillimetreGrid(rough.x() - 50, rough.y() + 50, 1, 101, 101);
    Raster depth = Gaps.bridged(patch.withoutHair().seen(RigidTransform.NONE, grid), 3);
    LocalRelief skin =
        LocalRelief.of(grid, Gaps.smoothed(depth, 1), LocalRelief.STEP_IN_PROFILE_MM);
    TemplatePose ear = rough.refined(skin, TemplateCorrelation.LOWER, 1, 0.5);
    double tragus = TemplateCorrelation.TRAGUS.of(ear, skin);
    double concha = TemplateCorrelation.CONCHA.of(ear, skin);
    double folds = Math.min(DEEP_FOLDS, meanRelief(ear, skin, 4, 4, 12, 16));
    double cheek = Math.max(0, meanRelief(ear, skin, -15, 3, 4, 5) - SMOOTH_CHEEK);
    // A curved edge passes for one part of an ear. Only an ear has them all.
    double whole =
        0.27 * rough.correlation()
            + 0.25 * ear.correlation()
            + 0.23 * TemplateCorrelation.RIM.of(ear, skin)
            + 0.1 * tragus
            + 0.15 * folds
            - 0.3 * Math.max(0, CLEAR_CONCHA - concha)
            - 0.1 * cheek;
    // An ear that lies flat shows little rim, so a clear concha is enough for a doubtful find.
    double conchaAlone = 0.4 * tragus + 0.3 * concha + 0.3 * folds - cheek - 0.07;
    return new EarDetection(ear, Math.max(whole, Math.min(conchaAlone, CONCHA_ALONE)));
  }

  /** The mean height or depth of the skin within an ellipse of the shape template. */
  private static double meanRelief(
      TemplatePose ear, LocalRelief skin, int x, int y, int across, int along) {
    double sum = 0;
    int known = 0;
    for (double u = -1; u <= 1; u += 0.25) {
      for (double v = -1; v <= 1; v += 0.25) {
        double back = x + u * across - ShapeTemplate.CENTRE_X;
        double up = y + v * along - ShapeTemplate.CENTRE_Y;
        double height = skin.at(ear.sceneX(back, up), ear.sceneY(back, up));
        if (u * u + v * v <= 1 && !Double.isNaN(height)) {
          sum += Math.abs(height);
          known++;
        }
      }
    }
    return sum / (known + 1);
  }
}
