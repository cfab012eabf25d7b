package tragus.recognition.face.detect;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.recognition.face.pose.PoseEstimator;
import tragus.vision.YuNet.Detection;

/** Finds the faces in a picture of any modality, with a detector network if there is one. */
public final class FaceLocator {
  private static final double DOUBTFUL_BELOW = 0.8;

  /** The cascades know only faces that are nearly frontal and at least this many pixels in size. */
  private static final double REFINED_YAW = 30;

  private static final double REFINED_SIZE = 10;

  /** How far refining may move an eye, in eye distances. */
  private static final double FURTHEST_MOVE = 0.3;

  private FaceLocator() {}

  /**
   * The faces, the most prominent first; empty if there is none. Those of a thermal image are only
   * proposals, and always doubtful.
   */
  public static List<Located<FaceLandmarks>> find(
      Raster image, Modality modality, @Nullable NetworkDetector detector) {
    List<Detection> detected = detector == null ? List.of() : detector.detect(image);
    if (detected.isEmpty()) {
      return withoutNetwork(image, modality);
    }
    var pyramid = new ImagePyramid(image);
    return detected.stream()
        .sorted(Comparator.comparingDouble(face -> -prominence(face, pyramid)))
        .map(face -> located(face, pyramid, modality == Modality.THERMAL))
        .toList();
  }

  private static List<Located<FaceLandmarks>> withoutNetwork(Raster image, Modality modality) {
    List<Located<Eyes>> frontal =
        modality == Modality.THERMAL
            ? WarmHead.eyes(image).stream().toList()
            : EyeLocator.find(image);
    if (frontal.isEmpty() && modality != Modality.THERMAL) {
      return TurnedHead.in(image)
          .filter(head -> !head.isProfile())
          .map(head -> new Located<FaceLandmarks>(head.points(), 0, true))
          .stream()
          .toList();
    }
    return frontal.stream()
        .map(
            face ->
                new Located<FaceLandmarks>(face.landmarks(), face.confidence(), face.doubtful()))
        .toList();
  }

  private static Located<FaceLandmarks> located(
      Detection face, ImagePyramid picture, boolean thermal) {
    Eyes eyes = thermal ? face.points().eyes() : refined(face.points(), picture);
    boolean doubtful = thermal || face.score() < DOUBTFUL_BELOW;
    return new Located<>(face.points().withEyes(eyes), face.score(), doubtful);
  }

  /**
   * The network's eyes are rough, most of all on sketches, so the cascades and irises move them.
   */
  private static Eyes refined(FivePoints points, ImagePyramid picture) {
    if (points.size() < REFINED_SIZE || Math.abs(PoseEstimator.of(points).yaw()) > REFINED_YAW) {
      return points.eyes();
    }
    FaceAxes rough = FaceAxes.through(points.eyes());
    FaceAxes guess = EyePair.near(picture, rough, rough, EyeVotes.Scope.WIDE).frame();
    FaceAxes eyes = Irises.of(picture, EyePair.near(picture, guess, rough, EyeVotes.Scope.CLOSE));
    return eyes.gapTo(rough) < FURTHEST_MOVE ? eyes.eyes() : points.eyes();
  }

  /** A picture's subject is large, clear and near its middle. */
  private static double prominence(Detection face, ImagePyramid picture) {
    double offCentre =
        FaceAxes.through(face.points().eyes()).origin().distanceTo(picture.centre())
            / Math.max(picture.width(), picture.height());
    return face.points().size() * face.score() / (1 + 4 * offCentre);
  }
}
