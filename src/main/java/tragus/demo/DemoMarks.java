package tragus.demo;

import java.util.List;
import java.util.stream.IntStream;
import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.lab.Lab;
import tragus.records.cases.Mark;
import tragus.records.cases.Mark.Kind;
import tragus.records.cases.Mark.Place;
import tragus.records.people.EnrolledImage;
import tragus.records.searches.CandidateList;

/** The demo's mark-up. A script places it by the landmarks, where an examiner would look. */
final class DemoMarks {
  private DemoMarks() {}

  static List<Mark> on(Lab lab, CandidateList list, int person) {
    EnrolledImage image = lab.results().scored(list, list.candidate(person).orElseThrow());
    if (!(list.probes().getFirst().original().landmarks() instanceof FaceLandmarks probe
        && image.original().landmarks() instanceof FaceLandmarks candidate)) {
      // Both ears are shown upright with the canal in one place.
      List<Place> tragus = List.of(new Place(34, 118));
      List<Place> lobe = List.of(new Place(62, 168), new Place(86, 192));
      return List.of(
          new Mark(Kind.PAIR, 0, image.id(), tragus, tragus, "Scripted example", "tragus"),
          new Mark(Kind.DETAIL, 0, image.id(), lobe, lobe, "Scripted example", "lobe"));
    }
    return List.of(
        both(Kind.PAIR, image, probe, candidate, "eyebrows", -0.72, -0.27),
        both(Kind.PAIR, image, probe, candidate, "mouth", 0.38, 1.08),
        both(Kind.DETAIL, image, probe, candidate, "nose", 0, 0.55, 0.32, 0.87),
        new Mark(
            Kind.ARROW,
            0,
            image.id(),
            List.of(),
            places(candidate.eyes(), -1.3, 1.8, -0.72, 1.4),
            "Scripted example",
            "outline"));
  }

  private static Mark both(
      Kind kind,
      EnrolledImage image,
      FaceLandmarks probe,
      FaceLandmarks candidate,
      String feature,
      double... rightAndDown) {
    return new Mark(
        kind,
        0,
        image.id(),
        places(probe.eyes(), rightAndDown),
        places(candidate.eyes(), rightAndDown),
        "Scripted example",
        feature);
  }

  /** From between the eyes, in eye distances. */
  private static List<Place> places(Eyes eyes, double... rightAndDown) {
    double across = eyes.rightX() - eyes.leftX();
    double down = eyes.rightY() - eyes.leftY();
    return IntStream.range(0, rightAndDown.length / 2)
        .mapToObj(
            i ->
                new Place(
                    (eyes.leftX() + eyes.rightX()) / 2
                        + rightAndDown[2 * i] * across
                        - rightAndDown[2 * i + 1] * down,
                    (eyes.leftY() + eyes.rightY()) / 2
                        + rightAndDown[2 * i] * down
                        + rightAndDown[2 * i + 1] * across))
        .toList();
  }
}
