package tragus.cli.gallery;

import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "distinct",
    description =
        "Record that two subjects are two people, so that they are not listed as duplicates again.",
    footer = "  tragus person distinct 004512 007730 --gallery mugshots --reason \"Brothers\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class DistinctCommand extends ChangeCommand {
  @Parameters(index = "1", paramLabel = "OTHER", description = "The other subject.")
  private String other;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    lab.upkeep().keepApart(gallery, subject, other, reason, progress);
    return CommandResult.of(Map.of("subjects", List.of(subject, other)), "Recorded as two people.");
  }
}
