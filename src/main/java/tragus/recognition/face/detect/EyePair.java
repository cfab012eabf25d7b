package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.Comparator;
import tragus.recognition.face.detect.EyeVotes.Peak;
import tragus.recognition.face.detect.EyeVotes.Scope;

/** The two places that best suit both the eye cascades and the face around them. */
record EyePair(Peak left, Peak right) {
  /** What the face's own idea of an eye's place is worth: all there is behind sunglasses. */
  private static final double FACE_VOTES = 0.4;

  /** Looks around the eyes of {@code guess}, and prefers the pair that fits {@code face}. */
  static EyePair near(ImagePyramid picture, FaceAxes guess, FaceAxes face, Scope scope) {
    var lefts = new ArrayList<>(EyeVotes.peaks(picture, guess, FaceAxes.LEFT_EYE, scope));
    var rights = new ArrayList<>(EyeVotes.peaks(picture, guess, FaceAxes.RIGHT_EYE, scope));
    lefts.add(new Peak(face.leftEye(), 0));
    rights.add(new Peak(face.rightEye(), 0));
    return lefts.stream()
        .flatMap(left -> rights.stream().map(right -> new EyePair(left, right)))
        .max(Comparator.comparingDouble(pair -> pair.support() - pair.misfit(face) / 2))
        .orElseThrow();
  }

  FaceAxes frame() {
    return FaceAxes.through(left.place(), right.place());
  }

  /**
   * The sum of squares of the shift, roll and size against the face's, each in its usual spread.
   */
  private double misfit(FaceAxes face) {
    FaceAxes pair = FaceAxes.through(face.local(left.place()), face.local(right.place()));
    return square(pair.origin().x() / 0.1)
        + square(pair.origin().y() / 0.07)
        + square(pair.roll() / 0.2)
        + square(Math.log(pair.unit()) / 0.12);
  }

  private double support() {
    return Math.log(FACE_VOTES + left.votes()) + Math.log(FACE_VOTES + right.votes());
  }

  private static double square(double value) {
    return value * value;
  }
}
