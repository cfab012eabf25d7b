package tragus.cli.casework;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Act;

@Command(
    name = "custody",
    description = "Add to an exhibit's chain of custody.",
    footer = "  tragus case custody 1 \"Disc returned to DS Hale, sealed bag 4471\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class CustodyCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "EXHIBIT", description = "The exhibit's number.")
  private long number;

  @Parameters(
      index = "1",
      paramLabel = "TEXT",
      description = "Who had it, and how it was passed on.")
  private String entry;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    lab.cases().recordCustody(lab.cases().exhibit(number), entry);
    return CommandResult.of(new Act.Handled(number, entry), "Recorded.");
  }
}
