package tragus.face.eyes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The faces found so far in one picture, one finding for each. */
final class Findings {
  /** No second look at the same place could overturn this much evidence. */
  private static final double CERTAIN = 8.5;

  private final Pyramid picture;
  private final List<Finding> faces = new ArrayList<>();

  Findings(Pyramid picture) {
    this.picture = picture;
  }

  void examine(Face proposal) {
    if (faces.stream()
        .noneMatch(f -> f.evidence() > CERTAIN && Face.overlap(f.eyes(), proposal.frame()))) {
      Finding.from(picture, proposal).filter(this::beatsChance).ifPresent(this::keep);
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

  /** The smaller a face, the more places there are where foliage or print could mimic it. */
  private boolean beatsChance(Finding finding) {
    double side = Face.WINDOW * finding.eyes().unit();
    double places = Math.max(1, picture.width() / side * picture.height() / side);
    return finding.evidence() > 5.2 + 0.45 * Math.log(places);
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
