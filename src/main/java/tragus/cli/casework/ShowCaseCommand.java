package tragus.cli.casework;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.TextTable;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.searches.CandidateList;

/** It shows no candidates and no opinions, nor notes to a second examiner who gives their name. */
@Command(
    name = "show",
    description = "List a case's exhibits, searches and notes.",
    footer = "  tragus case show 2026-114")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class ShowCaseCommand extends LabCommand {
  @Parameters(paramLabel = "ID", description = "The case.")
  private String id;

  private record Printed(
      Case details,
      List<Exhibit> exhibits,
      List<Long> searches,
      List<Long> comparisons,
      List<String> notes,
      boolean verified) {}

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    CaseFile file = lab.cases().file(id);
    boolean second = lab.opinions().awaitsMe(file);
    List<String> notes =
        second ? List.of() : file.acts(Act.Noted.class).map(Act.Noted::text).toList();
    var table =
        new TextTable(
            "Case " + file.details().caseId(),
            "Examiner " + file.details().examiner() + ", opened " + file.details().opened());
    file.exhibits()
        .forEach(
            exhibit ->
                table.add(
                    "Exhibit " + exhibit.id(),
                    exhibit.fileName()
                        + ": "
                        + exhibit.kind().label()
                        + "; "
                        + file.assessment(exhibit.id()).suitability().label()));
    file.searches()
        .forEach(
            list ->
                table.add(
                    (list.oneToOne() ? "Comparison " : "Search ") + list.id(),
                    list.oneToOne()
                        ? list.method().description()
                        : list.gallery().name()
                            + "; "
                            + list.method().description()
                            + "; "
                            + (file.review(list.id()).saved() == null
                                ? "not reviewed"
                                : "reviewed")));
    notes.forEach(note -> table.add("Note", note));
    table.add("Opinions", file.verified() ? "verified by a second examiner" : "not verified");
    return CommandResult.of(
        new Printed(
            file.details(),
            file.exhibits(),
            file.searches().stream()
                .filter(list -> !list.oneToOne())
                .map(CandidateList::id)
                .toList(),
            file.searches().stream()
                .filter(CandidateList::oneToOne)
                .map(CandidateList::id)
                .toList(),
            notes,
            file.verified()),
        table.toString());
  }
}
