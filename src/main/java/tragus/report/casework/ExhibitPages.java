package tragus.report.casework;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.Progress;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.cases.Observation;
import tragus.records.searches.Step;
import tragus.report.pdf.Document;

/** Each exhibit as it was received, with every assessment of it and its latest preparation. */
record ExhibitPages(Document page, CaseFile file, Plates plates) {

  void write(Progress progress) {
    page.heading("Exhibits");
    List<Exhibit> exhibits = file.exhibits();
    if (exhibits.isEmpty()) {
      page.paragraph("No exhibit has been received.");
    }
    for (int i = 0; i < exhibits.size(); i++) {
      progress.report("Describing exhibits", i, exhibits.size());
      write(exhibits.get(i));
    }
  }

  private void write(Exhibit exhibit) {
    List<Step> steps = file.preparation(exhibit.id()).steps();
    var facts =
        new Facts()
            .add("File", exhibit.fileName())
            .add("Their reference", exhibit.reference())
            .add("Detail", exhibit.detail())
            .add("Made by", Wording.stated(exhibit.madeBy()))
            .add("Made on", Wording.stated(exhibit.madeOn()))
            .add("Received", Wording.time(exhibit.received()))
            .add("Custody", custody(exhibit))
            .add("Origin", exhibit.synthetic() ? "Synthetic: it shows an invented person" : "")
            .add("Kind corrected", corrections(exhibit))
            .add("Suitability", assessments(exhibit))
            .add("Analysis", file.analysis(exhibit.id()).isEmpty() ? "None was recorded" : "")
            .add("Preparation", Wording.steps(steps));
    page.card(
        plates.exhibit(exhibit, steps),
        120,
        "Exhibit " + exhibit.id() + ": " + exhibit.kind().label(),
        facts.lines());
    page.note("SHA-256 of exhibit " + exhibit.id() + ": " + exhibit.sha256());
    for (Action action : file.actions()) {
      if (action.act() instanceof Act.Analysed analysis && analysis.exhibit() == exhibit.id()) {
        page.subheading("Analysis of exhibit " + exhibit.id());
        page.note(
            Wording.by(action)
                + (analysis.unbiased()
                    ? ", before it was searched or compared."
                    : ". It had already been searched or compared, so a candidate may have been seen first."));
        var features = new Facts();
        analysis
            .features()
            .forEach(
                line ->
                    features.add(
                        Wording.capitalised(Observation.label(line.component())),
                        Wording.capitalised(
                            line.finding() == Observation.Finding.NOT_ASSESSED
                                ? line.note()
                                : line.inWords())));
        page.facts(features.lines());
      }
    }
  }

  private String custody(Exhibit exhibit) {
    String entries =
        file.actions().stream()
            .flatMap(
                action ->
                    action.act() instanceof Act.Handled handled && handled.exhibit() == exhibit.id()
                        ? Stream.of(handled.entry() + " (" + Wording.by(action) + ")")
                        : Stream.empty())
            .collect(Collectors.joining("\n"));
    return entries.isEmpty() ? "Not stated" : entries;
  }

  private String corrections(Exhibit exhibit) {
    List<String> lines = new ArrayList<>();
    for (Action action : file.actions()) {
      if (action.act() instanceof Act.Reclassified change && change.exhibit() == exhibit.id()) {
        lines.add(
            "From \"%s\" to \"%s\": %s\n(%s)"
                .formatted(
                    change.from().label(),
                    change.to().label(),
                    change.reason(),
                    Wording.by(action)));
      }
    }
    return String.join("\n", lines);
  }

  private String assessments(Exhibit exhibit) {
    List<String> lines = new ArrayList<>();
    for (Action action : file.actions()) {
      if (action.act() instanceof Act.Assessed assessed && assessed.exhibit() == exhibit.id()) {
        lines.add(
            (lines.isEmpty()
                    ? Wording.capitalised(assessed.suitability().label())
                    : "Then " + assessed.suitability().label())
                + (assessed.reason().isEmpty() ? "" : ": " + assessed.reason())
                + "\n("
                + Wording.by(action)
                + ")");
      }
    }
    return lines.isEmpty() ? "Not assessed" : String.join("\n", lines);
  }
}
