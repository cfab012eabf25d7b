package tragus.cli.casework;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.searches.Suitability;

@Command(
    name = "assess",
    description = "Record whether an exhibit is fit to use, before any candidate shows.",
    footer = {
      "  tragus case assess 1 suitable",
      "  tragus case assess 2 unsuitable --reason \"Hair hides the ear\""
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class AssessCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "EXHIBIT", description = "The exhibit's number.")
  private long exhibit;

  @Parameters(
      index = "1",
      paramLabel = "DECISION",
      description = "suitable, limited or unsuitable.")
  private Suitability decision;

  @Option(names = "--reason", paramLabel = "TEXT", description = "Required for unsuitable.")
  private String reason = "";

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    lab.cases().assess(lab.cases().exhibit(exhibit), decision, reason);
    return CommandResult.of(
        new Act.Assessed(exhibit, decision, reason),
        "Exhibit " + exhibit + " is recorded as " + decision.label() + ".");
  }
}
