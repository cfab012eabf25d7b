package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.List;
import tragus.core.sample.Raster;
import tragus.vision.Cascade;
import tragus.vision.Cascade.Window;

/**
 * Where windows of the eye cascades put one eye. A single window is rough, but the mean of a crowd
 * of them is good to a fiftieth of the eye distance.
 */
final class EyeVotes {
  private static final int PIXELS_PER_UNIT = 50;
  private static final int SMALLEST_WINDOW = 23;
  private static final int LARGEST_WINDOW = 42;
  private static final double USUAL_WINDOW = 0.7;

  /** Votes this close together, in eye distances, are for the same place. */
  private static final double AGREEMENT = 0.07;

  /** A cascade, and the eye's offset from the middle of its window as a share of the side. */
  private record Voter(Cascade cascade, Offset offset) {}

  private static final List<Voter> VOTERS =
      List.of(
          new Voter(Cascade.EYE, new Offset(0.078, 0)),
          new Voter(Cascade.EYE_AND_BROW, new Offset(0.033, 0.14)));

  /** How far from the expected place to look, in eye distances, and how finely in size. */
  enum Scope {
    WIDE(0.25, 1.16),
    CLOSE(0.13, 1.08);

    private final double reach;
    private final double growth;

    Scope(double reach, double growth) {
      this.reach = reach;
      this.growth = growth;
    }
  }

  /** A place in the picture, with the weight of the votes around it. */
  record Peak(Offset place, double votes) {}

  private EyeVotes() {}

  /**
   * The places where votes gather, around {@link FaceAxes#LEFT_EYE} or {@link FaceAxes#RIGHT_EYE}.
   */
  static List<Peak> peaks(ImagePyramid picture, FaceAxes face, Offset eye, Scope scope) {
    List<Offset> votes = cast(picture, face, eye, scope);
    double radius = AGREEMENT * face.unit();
    var peaks = new ArrayList<Peak>();
    for (Offset vote : votes) {
      if (peaks.stream().allMatch(peak -> peak.place().distanceTo(vote) > radius)) {
        var peak = new Peak(vote, 1);
        for (int step = 0; step < 3; step++) {
          peak = meanAround(peak.place(), radius, votes);
        }
        peaks.add(peak);
      }
    }
    return peaks;
  }

  private static List<Offset> cast(ImagePyramid picture, FaceAxes face, Offset eye, Scope scope) {
    int side = (int) (PIXELS_PER_UNIT * (USUAL_WINDOW + 2 * scope.reach));
    FaceAxes pixels = face.movedTo(eye).scaled(1.0 / PIXELS_PER_UNIT);
    Raster view =
        ContrastNormalisation.STRETCHED.of(picture.view(pixels, side, side, 1.2), PIXELS_PER_UNIT);
    // Both eyes are judged as the left one, so that a cascade's bias cannot shift the face.
    int flip = eye.x() < 0 ? 1 : -1;
    Raster asLeft = flip == 1 ? view : view.mirrored();
    var votes = new ArrayList<Offset>();
    for (Voter voter : VOTERS) {
      for (Window window :
          voter.cascade().windows(asLeft, SMALLEST_WINDOW, LARGEST_WINDOW, scope.growth)) {
        Offset vote = new Offset(window.x(), window.y()).plus(voter.offset().times(window.size()));
        votes.add(pixels.inPicture(new Offset(flip * vote.x(), vote.y())));
      }
    }
    return votes;
  }

  private static Peak meanAround(Offset centre, double radius, List<Offset> votes) {
    var sum = new Offset(0, 0);
    double total = 0;
    for (Offset vote : votes) {
      double distance = vote.distanceTo(centre) / radius;
      double weight = Math.exp(-distance * distance / 2);
      sum = sum.plus(vote.times(weight));
      total += weight;
    }
    return new Peak(sum.times(1 / total), total);
  }
}
