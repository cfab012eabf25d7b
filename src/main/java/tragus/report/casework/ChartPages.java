package tragus.report.casework;

import java.util.List;
import java.util.stream.IntStream;
import tragus.recognition.method.Views;
import tragus.records.cases.Examined;
import tragus.records.cases.Mark;
import tragus.records.cases.Mark.Place;
import tragus.records.cases.Observation;
import tragus.records.cases.Opinion;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.report.chart.MarkDrawing;
import tragus.report.pdf.CaptionedPicture;
import tragus.report.pdf.Document;
import tragus.vision.Cutout;

/** An examiner's mark-up as a comparison chart: both pictures, the enlarged details, and a key. */
record ChartPages(Document page, Illustrations illustrations, Examined examined) {
  private static final int PIXELS = 900;
  private static final int DETAIL_PIXELS = 420;

  private record Pair(int probe, long image) {}

  private record Side(Views.Plate plate, String name, boolean mirrored, boolean candidate) {}

  void write(Opinion opinion) {
    List<Mark> marks = opinion.given().marks();
    marks.stream()
        .map(mark -> new Pair(mark.probe(), mark.image()))
        .distinct()
        .forEach(
            pair ->
                write(
                    opinion,
                    pair,
                    IntStream.range(0, marks.size())
                        .filter(
                            i ->
                                marks.get(i).probe() == pair.probe
                                    && marks.get(i).image() == pair.image)
                        .boxed()
                        .toList()));
  }

  private void write(Opinion opinion, Pair pair, List<Integer> shown) {
    CandidateList list = examined.list();
    List<Mark> marks = opinion.given().marks();
    SearchedProbe probe = list.probes().get(pair.probe);
    List<Side> sides =
        List.of(
            new Side(
                illustrations.plate(probe.original(), probe.steps()),
                Wording.probe(probe),
                Step.mirror(probe.steps()),
                false),
            new Side(
                illustrations.plate(
                    illustrations.image(list, examined.candidate(), pair.image),
                    list.referenceSteps()),
                Wording.subject(examined),
                Step.mirror(list.referenceSteps()),
                true));

    page.keepRoom(385);
    page.subheading("Comparison chart by " + opinion.examiner());
    // Both grow alike, so that the two heads keep one scale.
    double growth =
        sides.stream()
            .mapToDouble(
                side ->
                    shown.stream()
                        .flatMap(i -> marks.get(i).on(side.candidate).stream())
                        .mapToDouble(place -> side.plate.head().growthToHold(place.x(), place.y()))
                        .max()
                        .orElse(1))
            .max()
            .orElseThrow();
    page.pictures(
        sides.stream()
            .map(side -> markedUp(side, side.plate.head().grown(growth), marks, shown))
            .toList(),
        2,
        300);
    page.pictures(
        shown.stream()
            .filter(i -> marks.get(i).kind() == Mark.Kind.DETAIL)
            .flatMap(i -> sides.stream().map(side -> detail(side, marks.get(i), i + 1)))
            .toList(),
        4,
        115);
    page.table(
        List.of("No.", "Mark", "Feature", "What it shows"),
        shown.stream().map(i -> key(opinion, marks.get(i), i + 1)).toList());
    page.note(
        "The marks point to features. Nothing was measured, and the exhibits themselves are unchanged.");
  }

  private static CaptionedPicture markedUp(
      Side side, Cutout part, List<Mark> marks, List<Integer> shown) {
    return new CaptionedPicture(
        side.plate.cut(part, PIXELS),
        side.name,
        side.mirrored ? Plates.MIRRORED : "",
        (pen, left, top, width, height) -> {
          var drawing =
              new MarkDrawing(
                  pen,
                  place ->
                      new Place(
                          left + width * part.across(place.x(), place.y()),
                          top + height * part.down(place.x(), place.y())),
                  7,
                  left + width);
          shown.forEach(i -> drawing.draw(marks.get(i), side.candidate, i + 1, false));
        });
  }

  private static CaptionedPicture detail(Side side, Mark mark, int number) {
    List<Place> square = mark.on(side.candidate);
    double across = 2 * Mark.reach(square);
    return new CaptionedPicture(
        side.plate.cut(
            new Cutout(
                square.getFirst().x(),
                square.getFirst().y(),
                across,
                across,
                side.plate.head().radians()),
            DETAIL_PIXELS),
        "Detail " + number + ": " + side.name,
        side.mirrored ? Plates.MIRRORED : "");
  }

  private static List<String> key(Opinion opinion, Mark mark, int number) {
    String finding =
        opinion.given().checklist().stream()
            .filter(
                line ->
                    line.component().equals(mark.component())
                        && line.finding() != Observation.Finding.NOT_ASSESSED)
            .map(line -> " (" + line.finding().label() + ")")
            .findFirst()
            .orElse("");
    return List.of(
        String.valueOf(number),
        mark.kind().label(),
        mark.component().isEmpty()
            ? ""
            : Wording.capitalised(Observation.label(mark.component())) + finding,
        mark.label());
  }
}
