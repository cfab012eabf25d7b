package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tragus.core.sample.Raster;
import tragus.vision.Cascade;
import tragus.vision.Cascade.Window;

/** A sweep of the whole picture for anything like a face. */
final class Proposals {
  /** The cascade itself bears about 15 degrees either way. */
  private static final double TILT = Math.toRadians(22);

  /** Room for a face that the picture's edge cuts, as a share of the smallest window. */
  private static final double MARGIN = 0.35;

  private static final double SEVEN_TO_THE_OCTAVE = Math.pow(2, 1 / 7.0);

  enum SweepKind {
    QUICK(Cascade.SMALLEST, 0.4, ContrastNormalisation.LOCAL, true),
    UPRIGHT(Cascade.SMALLEST, 0.4, ContrastNormalisation.LOCAL, false),
    THOROUGH(2 * Cascade.SMALLEST, 0.8, ContrastNormalisation.EVENED, true);

    private final int window;
    private final double blur;
    private final ContrastNormalisation lighting;
    private final boolean tilted;

    SweepKind(int window, double blur, ContrastNormalisation lighting, boolean tilted) {
      this.window = window;
      this.blur = blur;
      this.lighting = lighting;
      this.tilted = tilted;
    }
  }

  private Proposals() {}

  /**
   * The places for faces whose window measures from {@code smallest} up to {@code largest}, at most
   * twice that; likeliest first.
   *
   * @param smallestTilted below this size, only upright faces are looked for
   */
  static List<FaceProposal> of(
      ImagePyramid picture,
      double smallest,
      double smallestTilted,
      double largest,
      SweepKind sweep) {
    var places = new ArrayList<FaceProposal>();
    boolean tilted = sweep.tilted && largest > SEVEN_TO_THE_OCTAVE * smallestTilted;
    for (double roll : tilted ? List.of(0.0, -TILT, TILT) : List.of(0.0)) {
      double from = roll == 0 ? smallest : Math.max(smallest, smallestTilted);
      int largestWindow = (int) Math.round(sweep.window * largest / from) - 1;
      var pixels = new FaceAxes(picture.centre(), roll, from / sweep.window);
      Raster view = wholeView(picture, pixels, sweep);
      for (Window window :
          Cascade.FACE.windows(view, sweep.window, largestWindow, SEVEN_TO_THE_OCTAVE)) {
        FaceProposal vote = FaceProposal.of(window, pixels);
        if (picture.contains(vote.frame().origin())) {
          add(vote, places);
        }
      }
    }
    places.sort(Comparator.comparingInt(FaceProposal::votes).reversed());
    return places;
  }

  private static Raster wholeView(ImagePyramid picture, FaceAxes pixels, SweepKind sweep) {
    double cos = Math.cos(pixels.roll()) / pixels.unit();
    double sin = Math.abs(Math.sin(pixels.roll())) / pixels.unit();
    double margins = 2 * MARGIN * sweep.window;
    int width = (int) (cos * picture.width() + sin * picture.height() + margins);
    int height = (int) (sin * picture.width() + cos * picture.height() + margins);
    return sweep.lighting.of(
        picture.view(pixels, width, height, sweep.blur), 1.5 * sweep.window / FaceProposal.WINDOW);
  }

  private static void add(FaceProposal vote, List<FaceProposal> places) {
    for (int i = 0; i < places.size(); i++) {
      if (places.get(i).agreesWith(vote)) {
        places.set(i, places.get(i).joined(vote));
        return;
      }
    }
    places.add(vote);
  }
}
