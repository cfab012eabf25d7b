package tragus.report.casework;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.cases.Observation;
import tragus.records.cases.Opinion;
import tragus.report.pdf.Document;

/** The opinions on one candidate, with their checklists side by side. */
record OpinionPages(Document page, CaseFile file) {

  void write(Examined examined) {
    List<Opinion> opinions = examined.opinions();
    page.keepRoom(opinions.isEmpty() ? 0 : 150);
    page.subheading("Opinions on subject " + examined.candidate().subject());
    if (opinions.size() == 1 || examined.disagreement()) {
      page.warning(Wording.verification(examined));
    } else {
      page.paragraph(Wording.verification(examined));
    }
    if (opinions.isEmpty()) {
      return;
    }
    List<String> headings = new ArrayList<>(List.of(""));
    opinions.forEach(opinion -> headings.add(Wording.role(opinion)));
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        row(
            "Examiner",
            opinions,
            opinion -> opinion.examiner() + "\n" + Wording.time(opinion.made())));
    rows.add(row("Conclusion", opinions, opinion -> opinion.given().conclusion().label()));
    rows.add(row("Reasons", opinions, opinion -> opinion.given().reasons()));
    int lines = opinions.getFirst().given().checklist().size();
    List<String> passedOver = new ArrayList<>();
    for (int line = 0; line < lines; line++) {
      if (assessed(opinions, line)) {
        rows.add(checklistRow(opinions, line));
      } else {
        passedOver.add(opinions.getFirst().given().checklist().get(line).component());
      }
    }
    page.table(headings, rows);
    if (!passedOver.isEmpty()) {
      page.paragraph("Not assessed: " + String.join(", ", passedOver) + ".");
    }
    page.note("The lines of a checklist are never added up. " + independence(examined));
  }

  private static boolean assessed(List<Opinion> opinions, int line) {
    return opinions.stream()
        .map(opinion -> opinion.given().checklist().get(line))
        .anyMatch(
            seen -> seen.finding() != Observation.Finding.NOT_ASSESSED || !seen.note().isBlank());
  }

  private static List<String> checklistRow(List<Opinion> opinions, int line) {
    return row(
        Wording.capitalised(opinions.getFirst().given().checklist().get(line).component()),
        opinions,
        opinion -> {
          Observation seen = opinion.given().checklist().get(line);
          return Wording.capitalised(seen.finding().label())
              + (seen.note().isBlank() ? "" : ": " + seen.note());
        });
  }

  private static List<String> row(
      String label, List<Opinion> opinions, Function<Opinion, String> cell) {
    return Stream.concat(Stream.of(label), opinions.stream().map(cell)).toList();
  }

  /** Tragus can hide the first opinion only for as long as no copy of it has left. */
  private String independence(Examined examined) {
    if (examined.opinions().size() < 2) {
      return "Do not show this report to whoever is to give the second opinion.";
    }
    boolean handedOut =
        file.actions().stream()
            .dropWhile(action -> !isOpinionOn(examined, action))
            .skip(1)
            .takeWhile(action -> !isOpinionOn(examined, action))
            .anyMatch(action -> Dossier.handsOut(action.act()));
    return "Tragus did not show the first opinion to the second examiner."
        + (handedOut
            ? " A report or bundle was issued between the two opinions, and could have shown it."
            : "");
  }

  private static boolean isOpinionOn(Examined examined, Action action) {
    return Objects.equals(action.search(), examined.list().id())
        && action.act() instanceof Act.Opined given
        && given.person() == examined.candidate().person();
  }
}
