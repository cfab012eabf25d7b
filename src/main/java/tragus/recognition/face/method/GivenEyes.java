package tragus.recognition.face.method;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.core.sample.Raster;
import tragus.recognition.face.detect.EyeLocator;
import tragus.vision.Cascade;

/** Checks eyes that a user gave against the picture, which may have been resized since. */
final class GivenEyes {
  /** Pixels between the eyes in the small view that the face cascade is shown. */
  private static final double SCALE = 12;

  private static final int VIEW = 44;

  /** In eye distances: the middle of a face's window below its eyes, and how far off it may be. */
  private static final double MIDDLE_BELOW = 0.3;

  private static final double NEAR = 0.2;

  /** In eye distances. People who mark eyes, and the locator, stay well within this. */
  private static final double SAME_EYES = 0.35;

  private GivenEyes() {}

  /** The faces that were clearly found, if the given eyes lie on none; otherwise none. */
  static List<Eyes> facesMissedBy(Eyes given, Raster image) {
    if (isFaceAt(given, image)) {
      return List.of();
    }
    List<Located<Eyes>> faces = EyeLocator.find(image);
    return faces.stream().anyMatch(face -> gap(given, face.landmarks()) < SAME_EYES)
        ? List.of()
        : faces.stream().filter(face -> !face.doubtful()).map(Located::landmarks).toList();
  }

  /** Whether the given eyes are those of this face in a larger or smaller copy of the picture. */
  static boolean areRescaled(Eyes given, Eyes face) {
    double factor =
        Math.hypot(face.leftX() + face.rightX(), face.leftY() + face.rightY())
            / Math.hypot(given.leftX() + given.rightX(), given.leftY() + given.rightY());
    return gap(
            new Eyes(
                factor * given.leftX(),
                factor * given.leftY(),
                factor * given.rightX(),
                factor * given.rightY()),
            face)
        < NEAR;
  }

  /**
   * A glance that costs a fiftieth of a search for faces, and settles nearly every good picture.
   */
  private static boolean isFaceAt(Eyes eyes, Raster image) {
    double across = (eyes.rightX() - eyes.leftX()) / SCALE;
    double down = (eyes.rightY() - eyes.leftY()) / SCALE;
    // Four samples a pixel, or a large picture's grain would reach the view.
    Raster fine =
        Raster.of(
            2 * VIEW,
            2 * VIEW,
            (c, r) -> {
              double x = (c + 0.5 - VIEW) / 2;
              double y = (r + 0.5 - VIEW) / 2 + MIDDLE_BELOW * SCALE;
              return image.between(
                  (eyes.leftX() + eyes.rightX()) / 2 + x * across - y * down,
                  (eyes.leftY() + eyes.rightY()) / 2 + x * down + y * across);
            });
    Raster view = Raster.of(VIEW, VIEW, (c, r) -> fine.between(2 * c + 0.5, 2 * r + 0.5));
    // The cascade is not symmetric, and often knows a turned head better in the mirror.
    return Stream.of(view, view.mirrored())
        .anyMatch(
            seen ->
                Cascade.FACE.windows(seen, (int) (2 * SCALE), (int) (3 * SCALE), 1.08).stream()
                    .anyMatch(window -> Math.hypot(window.x(), window.y()) < NEAR * SCALE));
  }

  private static double gap(Eyes given, Eyes face) {
    return (Math.hypot(given.leftX() - face.leftX(), given.leftY() - face.leftY())
            + Math.hypot(given.rightX() - face.rightX(), given.rightY() - face.rightY()))
        / 2
        / face.distance();
  }
}
