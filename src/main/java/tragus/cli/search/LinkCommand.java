package tragus.cli.search;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "link",
    description = {
      "Record that the probes of two searches may show one person, or that they do not.",
      "Both cases' reports then say so. \"tragus list links\" puts pairs forward."
    },
    footer = {"  tragus link 12 31", "  tragus link 12 31 --unrelated"})
public final class LinkCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "SEARCH", description = "One search's number.")
  private long search;

  @Parameters(index = "1", paramLabel = "OTHER", description = "The other's.")
  private long other;

  @Option(names = "--unrelated", description = "They show different people.")
  private boolean unrelated;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    lab.links().judge(search, other, !unrelated);
    return CommandResult.of(
        Map.of("linked", !unrelated), unrelated ? "Recorded as unrelated." : "Linked.");
  }
}
