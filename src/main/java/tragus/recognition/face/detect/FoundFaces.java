package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The faces found so far in one picture, one finding for each. */
final class FoundFaces {
  /** No second look at the same place could overturn this much evidence. */
  private static final double CERTAIN = 8.5;

  /** How far below chance a face may fall if the mirror image shows it in the same place. */
  private static final double NEAR_MISS = 1.5;

  private final ImagePyramid picture;
  private final List<FoundFace> nearMisses = new ArrayList<>();
  private final List<FoundFace> faces = new ArrayList<>();

  FoundFaces(ImagePyramid picture) {
    this.picture = picture;
  }

  void examine(FaceProposal proposal) {
    if (faces.stream()
        .noneMatch(
            f -> f.evidence() > CERTAIN && FaceProposal.overlap(f.eyes(), proposal.frame()))) {
      FoundFace.from(picture, proposal).filter(this::showsBothEyes).ifPresent(this::weigh);
    }
  }

  /** The window of the largest face that is beyond doubt, in pixels, or 0. */
  double largestCertain() {
    return faces.stream()
        .filter(face -> face.evidence() > CERTAIN)
        .mapToDouble(face -> FaceProposal.WINDOW * face.eyes().unit())
        .max()
        .orElse(0);
  }

  boolean isEmpty() {
    return faces.isEmpty();
  }

  List<FoundFace> byProminence() {
    return faces.stream().sorted(Comparator.comparingDouble(this::prominence).reversed()).toList();
  }

  /** For a picture that showed no face: the one that its mirror image suggests, always doubtful. */
  List<FoundFace> secondedBy(FoundFaces mirror) {
    Stream<FoundFace> agreed =
        mirror.nearMisses.stream()
            .sorted(Comparator.comparingDouble(FoundFace::evidence).reversed())
            .map(this::unmirrored)
            .filter(
                face -> nearMisses.stream().anyMatch(own -> own.eyes().gapTo(face.eyes()) < 0.25));
    return Stream.concat(mirror.byProminence().stream().map(this::unmirrored), agreed)
        .limit(1)
        .toList();
  }

  private FoundFace unmirrored(FoundFace face) {
    FaceAxes eyes = face.eyes();
    var origin = new Offset(picture.width() - 1 - eyes.origin().x(), eyes.origin().y());
    return new FoundFace(
        new FaceAxes(origin, -eyes.roll(), eyes.unit()),
        face.evidence(),
        face.confidence() / 2,
        true);
  }

  private boolean showsBothEyes(FoundFace face) {
    return picture.contains(face.eyes().leftEye()) && picture.contains(face.eyes().rightEye());
  }

  private void weigh(FoundFace finding) {
    double margin = finding.evidence() - chance(finding);
    if (margin > 0) {
      keep(finding);
    } else if (margin > -NEAR_MISS) {
      nearMisses.add(finding);
    }
  }

  /** The smaller a face, the more places there are where foliage or print could mimic it. */
  private double chance(FoundFace finding) {
    double side = FaceProposal.WINDOW * finding.eyes().unit();
    double places = Math.max(1, picture.width() / side * picture.height() / side);
    return 5.2 + 0.45 * Math.log(places);
  }

  private void keep(FoundFace finding) {
    List<FoundFace> rivals =
        faces.stream().filter(face -> FaceProposal.overlap(face.eyes(), finding.eyes())).toList();
    if (rivals.stream().allMatch(rival -> rival.evidence() < finding.evidence())) {
      faces.removeAll(rivals);
      faces.add(finding);
    }
  }

  /** A picture's subject is large, clear and near its middle. */
  private double prominence(FoundFace face) {
    double offCentre =
        face.eyes().origin().distanceTo(picture.centre())
            / Math.max(picture.width(), picture.height());
    return face.eyes().unit() * Math.min(face.evidence(), CERTAIN) / (1 + 4 * offCentre);
  }
}
