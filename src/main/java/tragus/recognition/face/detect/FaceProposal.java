package tragus.recognition.face.detect;

import java.util.List;
import tragus.core.sample.Raster;
import tragus.vision.Cascade;
import tragus.vision.Cascade.Window;

/** Where the face cascade puts a face, and how many of its windows agree. */
record FaceProposal(FaceAxes frame, int votes) {
  /** The side of the cascade's window, in eye distances. */
  static final double WINDOW = 2.62;

  /** The middle of that window, in the face's frame. */
  private static final Offset MIDDLE = new Offset(0, 0.3);

  private static final int PIXELS_PER_UNIT = 21;
  private static final int VIEW = 76;

  /** The one vote of a window in a view whose pixels lie in the given frame. */
  static FaceProposal of(Window window, FaceAxes pixels) {
    var centre = new Offset(window.x(), window.y());
    return new FaceProposal(
        pixels.movedTo(centre).scaled(window.size() / WINDOW).movedTo(MIDDLE.times(-1)), 1);
  }

  /** Tries every window close to a guess, at the guess's roll. */
  static FaceProposal near(ImagePyramid picture, FaceAxes guess, ContrastNormalisation lighting) {
    FaceAxes pixels = guess.movedTo(MIDDLE).scaled(1.0 / PIXELS_PER_UNIT);
    Raster view = lighting.of(picture.view(pixels, VIEW, VIEW, 0.7), PIXELS_PER_UNIT);
    List<FaceProposal> votes =
        Cascade.FACE.windows(view, 2 * Cascade.SMALLEST, VIEW, 1.1).stream()
            .map(window -> of(window, pixels))
            .toList();
    return votes.stream().reduce(FaceProposal::joined).orElse(new FaceProposal(guess, 0));
  }

  /** The mean of both, weighted by their votes. */
  FaceProposal joined(FaceProposal other) {
    double share = (double) other.votes / (votes + other.votes);
    FaceAxes to = other.frame;
    return new FaceProposal(
        new FaceAxes(
            frame.origin().plus(to.origin().minus(frame.origin()).times(share)),
            frame.roll() + share * (to.roll() - frame.roll()),
            frame.unit() + share * (to.unit() - frame.unit())),
        votes + other.votes);
  }

  boolean agreesWith(FaceProposal other) {
    double smaller = Math.min(frame.unit(), other.frame.unit());
    double larger = Math.max(frame.unit(), other.frame.unit());
    return larger < 1.5 * smaller
        && frame.origin().distanceTo(other.frame.origin()) < 0.45 * smaller;
  }

  /** Whether the two are too close to be different people. */
  static boolean overlap(FaceAxes one, FaceAxes other) {
    return one.inPicture(MIDDLE).distanceTo(other.inPicture(MIDDLE))
        < 1.2 * Math.max(one.unit(), other.unit());
  }
}
