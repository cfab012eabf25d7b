package tragus.recognition.face.detect;

import java.util.stream.Stream;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.vision.Cascade;

/**
 * A look at one place that costs a fiftieth of a search for faces, and settles nearly every good
 * picture.
 */
public final class Glance {
  /** Pixels between the eyes in the small view that the face cascade is shown. */
  private static final double SCALE = 12;

  private static final int VIEW = 44;

  /** In eye distances: the middle of a face's window below its eyes, and how far off it may be. */
  private static final double MIDDLE_BELOW = 0.3;

  private static final double NEAR = 0.2;

  /** More votes than what passes for a face in a picture that is upside down. */
  private static final int CLEAR = 8;

  private Glance() {}

  public static boolean seesClearFaceAt(Eyes eyes, Raster image) {
    return votes(eyes, image, 1) >= CLEAR;
  }

  /** The cascade is not symmetric, and often knows a turned head better in the mirror. */
  public static boolean seesFaceAt(Eyes eyes, Raster image) {
    Raster view = view(eyes, image, 1);
    return Stream.of(view, view.mirrored())
        .anyMatch(
            seen ->
                windows(seen)
                    .anyMatch(window -> Math.hypot(window.x(), window.y()) < NEAR * SCALE));
  }

  /**
   * How many windows see a face there, if it is taken to be so many times too tall for its width.
   */
  static long votes(Eyes eyes, Raster image, double tallness) {
    return windows(view(eyes, image, tallness)).count();
  }

  private static Stream<Cascade.Window> windows(Raster view) {
    return Cascade.FACE.windows(view, (int) (2 * SCALE), (int) (3 * SCALE), 1.08).stream();
  }

  private static Raster view(Eyes eyes, Raster image, double tallness) {
    double across = (eyes.rightX() - eyes.leftX()) / SCALE;
    double down = (eyes.rightY() - eyes.leftY()) / SCALE;
    // Four samples a pixel, or a large picture's grain would reach the view.
    Raster fine =
        Raster.of(
            2 * VIEW,
            2 * VIEW,
            (c, r) -> {
              double x = (c + 0.5 - VIEW) / 2;
              double y = tallness * ((r + 0.5 - VIEW) / 2 + MIDDLE_BELOW * SCALE);
              return image.between(
                  (eyes.leftX() + eyes.rightX()) / 2 + x * across - y * down,
                  (eyes.leftY() + eyes.rightY()) / 2 + x * down + y * across);
            });
    return Raster.of(VIEW, VIEW, (c, r) -> fine.between(2 * c + 0.5, 2 * r + 0.5));
  }
}
