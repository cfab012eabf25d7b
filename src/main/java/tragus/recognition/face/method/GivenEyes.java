package tragus.recognition.face.method;

import java.util.List;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.core.sample.Raster;
import tragus.recognition.face.detect.EyeLocator;
import tragus.recognition.face.detect.Glance;

/** Checks eyes that a user gave against the picture, which may have been resized since. */
final class GivenEyes {
  /** In eye distances: how near rescaled eyes must come to a face's own. */
  private static final double NEAR = 0.2;

  /** In eye distances. People who mark eyes, and the locator, stay well within this. */
  private static final double SAME_EYES = 0.35;

  private GivenEyes() {}

  /** The faces that were clearly found, if the given eyes lie on none; otherwise none. */
  static List<Eyes> facesMissedBy(Eyes given, Raster image) {
    if (Glance.seesFaceAt(given, image)) {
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

  private static double gap(Eyes given, Eyes face) {
    return (Math.hypot(given.leftX() - face.leftX(), given.leftY() - face.leftY())
            + Math.hypot(given.rightX() - face.rightX(), given.rightY() - face.rightY()))
        / 2
        / face.distance();
  }
}
