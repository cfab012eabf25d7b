package tragus.cli.casework;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.searches.ProbeKind;

@Command(
    name = "kind",
    description = "Correct what an exhibit is. The record keeps what it was taken for before.",
    footer = "  tragus case kind 1 memory-sketch --reason \"Received as a photo by mistake\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class KindCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "EXHIBIT", description = "The exhibit's number.")
  private long exhibit;

  @Parameters(
      index = "1",
      paramLabel = "KIND",
      description =
          "memory-sketch, viewed-sketch, composite, sketch, thermal, nir, photo, left-ear, right-ear or ear.")
  private ProbeKind kind;

  @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why.")
  private String reason;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Exhibit corrected = lab.cases().correctKind(exhibit, kind, reason);
    return CommandResult.of(
        corrected, "Exhibit " + exhibit + ": " + corrected.kind().label() + ".");
  }
}
