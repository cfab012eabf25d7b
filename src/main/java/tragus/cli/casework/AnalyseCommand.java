package tragus.cli.casework;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Exhibit;

@Command(
    name = "analyse",
    aliases = "analyze",
    description = "Record an exhibit's features, before any candidate is seen.",
    footer =
        "  tragus case analyse 1 --feature \"nose/tip=visible:turned up\" --feature ears=not-visible")
final class AnalyseCommand extends LabCommand {
  @Parameters(paramLabel = "EXHIBIT", description = "The exhibit's number.")
  private long number;

  @Option(
      names = "--feature",
      required = true,
      paramLabel = "PART=FINDING[:NOTE]",
      description = "A line of the checklist, such as nose or nose/tip: visible or not-visible.")
  private Map<String, String> features = new LinkedHashMap<>();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Exhibit exhibit = lab.cases().exhibit(number);
    lab.cases().analyse(exhibit, ChecklistLines.of(features));
    Act.Analysed analysis = lab.cases().file(exhibit.caseId()).analysis(number).orElseThrow();
    return CommandResult.of(
        analysis,
        "The analysis of exhibit "
            + number
            + " is recorded."
            + (analysis.unbiased()
                ? ""
                : " The report will say that it came after a search or comparison."));
  }
}
