package tragus.report.casework;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.MethodText;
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
    page.subheading(
        "Opinions on "
            + (examined.list().reference() == null ? "subject " : "")
            + examined.candidate().subject());
    if (opinions.size() == 1 || examined.awaitsResolution()) {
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
    if (opinions.stream().anyMatch(opinion -> !opinion.given().justification().isEmpty())) {
      rows.add(
          row(
              "Justification of strong support",
              opinions,
              opinion -> opinion.given().justification()));
    }
    MethodText text = Methods.text(examined.list().method().modality());
    List<String> passedOver = new ArrayList<>();
    for (String feature : text.checklist()) {
      List<String> assessed =
          Stream.concat(
                  Stream.of(feature),
                  text.parts(feature).stream().map(part -> feature + "/" + part))
              .filter(
                  line -> opinions.stream().anyMatch(opinion -> seen(opinion, line).saysAnything()))
              .toList();
      assessed.forEach(
          line ->
              rows.add(
                  row(
                      Wording.capitalised(Observation.label(line)),
                      opinions,
                      opinion -> Wording.capitalised(seen(opinion, line).inWords()))));
      if (assessed.isEmpty()) {
        passedOver.add(feature);
      }
    }
    page.table(headings, rows);
    examined
        .resolution()
        .ifPresent(
            resolved ->
                page.facts(
                    new Facts()
                        .add("Resolved as", resolved.conclusion().label())
                        .add("How", resolved.reasons())
                        .add("Recorded by", Wording.by(Objects.requireNonNull(examined.resolved())))
                        .lines()));
    if (!passedOver.isEmpty()) {
      page.paragraph("Not assessed: " + String.join(", ", passedOver) + ".");
    }
    page.note("The lines of a checklist are never added up. " + independence(examined));
  }

  private static Observation seen(Opinion opinion, String line) {
    return opinion.given().checklist().stream()
        .filter(seen -> seen.component().equals(line))
        .findFirst()
        .orElse(new Observation(line, Observation.Finding.NOT_ASSESSED, ""));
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
