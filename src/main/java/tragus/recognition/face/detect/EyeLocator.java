package tragus.recognition.face.detect;

import java.util.List;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.core.sample.Raster;
import tragus.recognition.face.detect.Proposals.SweepKind;
import tragus.vision.Cascade;

/** Finds the eyes of every face in a picture. Any thread may call it. */
public final class EyeLocator {
  // A face's size is the side of its window, which reaches from the forehead to the chin.
  private static final double LARGEST_TO_SHORTER_SIDE = 1.5;
  private static final double SMALLEST_TO_LONGER_SIDE = 1 / 48.0;
  private static final double SMALLEST_TO_LARGEST_FACE = 1 / 4.0;
  private static final double BYSTANDER_TO_LARGEST_FACE = 0.7;
  private static final double SMALLEST_IN_PIXELS = 40;

  private EyeLocator() {}

  /** One pair of eyes for each face, the most prominent first; empty if there is no face. */
  public static List<Located<Eyes>> find(Raster image) {
    FoundFaces findings = search(image);
    // The face cascade is not symmetric, and often knows a turned head better in the mirror.
    List<FoundFace> faces =
        findings.isEmpty()
            ? findings.secondedBy(search(image.mirrored()))
            : findings.byProminence();
    return faces.stream().map(FoundFace::located).toList();
  }

  /** How much speaks for a large face anywhere in a small picture, after one sweep. */
  static double evidence(Raster image, SweepKind sweep) {
    double largest = LARGEST_TO_SHORTER_SIDE * Math.min(image.width(), image.height());
    var picture = new ImagePyramid(image);
    var findings = new FoundFaces(picture);
    search(picture, Math.max(SMALLEST_IN_PIXELS * 0.75, largest / 10), largest, sweep, findings);
    return findings.byProminence().stream().mapToDouble(FoundFace::evidence).max().orElse(0);
  }

  private static FoundFaces search(Raster image) {
    int shorter = Math.min(image.width(), image.height());
    int longer = Math.max(image.width(), image.height());
    double smallest =
        Math.max(
            SMALLEST_TO_LONGER_SIDE * longer,
            Math.clamp(shorter / 2.0, Cascade.SMALLEST, SMALLEST_IN_PIXELS));
    double largest = LARGEST_TO_SHORTER_SIDE * shorter;

    var picture = new ImagePyramid(image);
    var findings = new FoundFaces(picture);
    search(picture, smallest, largest, SweepKind.QUICK, findings);
    if (findings.isEmpty()) {
      // A portrait that the quick sweep stepped over is worth four times the work.
      search(picture, Math.max(smallest, largest / 8), largest, SweepKind.THOROUGH, findings);
    }
    return findings;
  }

  /** Goes from large faces to small by octaves, since each costs four times the one before. */
  private static void search(
      ImagePyramid picture, double smallest, double largest, SweepKind sweep, FoundFaces findings) {
    for (double upper = largest; ; upper /= 2) {
      double floor = Math.max(smallest, SMALLEST_TO_LARGEST_FACE * findings.largestCertain());
      if (upper < 1.1 * floor) {
        return;
      }
      // Looking for tilted bystanders as well would double the time that a portrait takes.
      double bystander = BYSTANDER_TO_LARGEST_FACE * findings.largestCertain();
      Proposals.of(picture, Math.max(floor, upper / 2), bystander, upper, sweep)
          .forEach(findings::examine);
    }
  }
}
