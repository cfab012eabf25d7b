package tragus.recognition.face.detect;

import java.util.Optional;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.recognition.face.detect.EyeVotes.Scope;

/**
 * A proposal looked at closely.
 *
 * @param eyes the frame through both irises
 * @param evidence how much speaks for a face here at all
 * @param confidence how much speaks for these two places being its eyes, from 0 to 1
 * @param doubtful whether a person should look at them
 */
record FoundFace(FaceAxes eyes, double evidence, double confidence, boolean doubtful) {
  private static final double DOUBTFUL_BELOW = 0.42;

  /** With fewer pixels between the eyes, one pixel is already half of the error allowed. */
  private static final double SHARP_DISTANCE = 20;

  static Optional<FoundFace> from(ImagePyramid picture, FaceProposal proposal) {
    return around(
        picture, FaceProposal.near(picture, proposal.frame(), ContrastNormalisation.STRETCHED));
  }

  /** Face and eyes correct each other in turn: the eyes give the roll that the cascade cannot. */
  static Optional<FoundFace> around(ImagePyramid picture, FaceProposal rough) {
    if (rough.votes() < 2) {
      return Optional.empty();
    }
    FaceAxes guess = EyePair.near(picture, rough.frame(), rough.frame(), Scope.WIDE).frame();
    FaceProposal level =
        FaceProposal.near(picture, rough.frame().rolledLike(guess), ContrastNormalisation.EVENED);
    if (level.votes() == 0) {
      return Optional.empty();
    }
    FaceProposal face = rough.joined(level);
    EyePair pair = EyePair.near(picture, guess, face.frame(), Scope.CLOSE);
    FaceAxes eyes = Irises.of(picture, pair);
    // On a logarithmic scale a face needs support from several looks, not much of it from one.
    double evidence =
        Math.log1p(rough.votes())
            + Math.log1p(level.votes())
            + 0.6 * (Math.log1p(pair.left().votes()) + Math.log1p(pair.right().votes()));
    double wander = Math.hypot(eyes.gapTo(guess) / 0.25, eyes.gapTo(pair.frame()) / 0.2);
    double confidence = confidence(face, pair, wander);
    // An eye that has slid to a brow or a curl tilts the pair against the face, and draws its iris
    // far.
    double strain =
        Math.hypot((eyes.roll() - face.frame().roll()) / 0.15, eyes.gapTo(pair.frame()) / 0.08);
    return Optional.of(
        new FoundFace(
            eyes, evidence, confidence, confidence / (1 + strain * strain) < DOUBTFUL_BELOW));
  }

  Located<Eyes> located() {
    return new Located<>(eyes.eyes(), confidence, doubtful);
  }

  /** Misses come with a weakly supported eye, or one that wandered from each look to the next. */
  private static double confidence(FaceProposal face, EyePair pair, double wander) {
    double weakerEye = Math.min(pair.left().votes(), pair.right().votes());
    double support = weakerEye / (weakerEye + 2) * face.votes() / (face.votes() + 5);
    double sharpness = Math.min(1, pair.frame().unit() / SHARP_DISTANCE);
    return support * sharpness * sharpness / (1 + wander * wander);
  }
}
