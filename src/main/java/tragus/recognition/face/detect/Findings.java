package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The faces found so far in one picture, one finding for each. */
final class Findings {
  /** No second look at the same place could overturn this much evidence. */
  private static final double CERTAIN = 8.5;

  /** How far below chance a face may fall if the mirror image shows it in the same place. */
  private static final double NEAR_MISS = 1.5;

  private final Pyramid picture;
  private final List<Finding> nearMisses = new ArrayList<>();
  private final List<Finding> faces = new ArrayList<>();

  Findings(Pyramid picture) {
    this.picture = picture;
  }

  void examine(Face proposal) {
    if (faces.stream()
        .noneMatch(f -> f.evidence() > CERTAIN && Face.overlap(f.eyes(), proposal.frame()))) {
      Finding.from(picture, proposal).filter(this::showsBothEyes).ifPresent(this::weigh);
    }
  }

  /** The window of the largest face that is beyond doubt, in pixels, or 0. */
  double largestCertain() {
    return faces.stream()
        .filter(face -> face.evidence() > CERTAIN)
        .mapToDouble(face -> Face.WINDOW * face.eyes().unit())
        .max()
        .orElse(0);
  }

  boolean isEmpty() {
    return faces.isEmpty();
  }

  List<Finding> byProminence() {
    return faces.stream().sorted(Comparator.comparingDouble(this::prominence).reversed()).toList();
  }

  /** For a picture that showed no face: the one that its mirror image suggests, always doubtful. */
  List<Finding> secondedBy(Findings mirror) {
    Stream<Finding> agreed =
        mirror.nearMisses.stream()
            .sorted(Comparator.comparingDouble(Finding::evidence).reversed())
            .map(this::unmirrored)
            .filter(
                face -> nearMisses.stream().anyMatch(own -> own.eyes().gapTo(face.eyes()) < 0.25));
    return Stream.concat(mirror.byProminence().stream().map(this::unmirrored), agreed)
        .limit(1)
        .toList();
  }

  private Finding unmirrored(Finding face) {
    Frame eyes = face.eyes();
    var origin = new Point(picture.width() - 1 - eyes.origin().x(), eyes.origin().y());
    return new Finding(
        new Frame(origin, -eyes.roll(), eyes.unit()), face.evidence(), face.confidence() / 2);
  }

  private boolean showsBothEyes(Finding face) {
    return picture.contains(face.eyes().leftEye()) && picture.contains(face.eyes().rightEye());
  }

  private void weigh(Finding finding) {
    double margin = finding.evidence() - chance(finding);
    if (margin > 0) {
      keep(finding);
    } else if (margin > -NEAR_MISS) {
      nearMisses.add(finding);
    }
  }

  /** The smaller a face, the more places there are where foliage or print could mimic it. */
  private double chance(Finding finding) {
    double side = Face.WINDOW * finding.eyes().unit();
    double places = Math.max(1, picture.width() / side * picture.height() / side);
    return 5.2 + 0.45 * Math.log(places);
  }

  private void keep(Finding finding) {
    List<Finding> rivals =
        faces.stream().filter(face -> Face.overlap(face.eyes(), finding.eyes())).toList();
    if (rivals.stream().allMatch(rival -> rival.evidence() < finding.evidence())) {
      faces.removeAll(rivals);
      faces.add(finding);
    }
  }

  /** A picture's subject is large, clear and near its middle. */
  private double prominence(Finding face) {
    double offCentre =
        face.eyes().origin().distanceTo(picture.centre())
            / Math.max(picture.width(), picture.height());
    return face.eyes().unit() * Math.min(face.evidence(), CERTAIN) / (1 + 4 * offCentre);
  }
}
