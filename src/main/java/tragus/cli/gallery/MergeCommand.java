package tragus.cli.gallery;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;
import tragus.gallery.upkeep.Upkeep;
import tragus.lab.Lab;

@Command(
    name = "merge",
    description = {
      "Make one record of two that show one person.",
      "OTHER's images go to SUBJECT, with the details that SUBJECT lacks. Lists that were made earlier keep what they showed."
    },
    footer =
        "  tragus person merge 004512 007730 --gallery mugshots --reason \"Same fingerprints\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class MergeCommand extends ChangeCommand {
  @Parameters(index = "1", paramLabel = "OTHER", description = "The subject that goes.")
  private String other;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Upkeep.Merged merged = lab.upkeep().merge(gallery, subject, other, reason, progress);
    return CommandResult.of(
            merged,
            "Merged "
                + other
                + " into "
                + merged.subject()
                + ". Images moved: "
                + merged.images()
                + ".")
        .warning(
            merged.differing().isEmpty()
                ? List.of()
                : List.of(
                    "The records differed in "
                        + String.join(", ", merged.differing())
                        + ". Those of "
                        + merged.subject()
                        + " stand, but for a sooner date for review. The history keeps the others."));
  }
}
