package tragus.cli.evaluate;

import picocli.CommandLine.Command;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;

/** {@code tragus evaluate}, which only holds its kinds. */
@Command(
    name = "evaluate",
    header = "Measure error rates on labelled data.",
    description =
        "Nothing is stored in the workspace. For error rates that stand beside the lab's searches,"
            + " use \"tragus validate\".",
    subcommands = {
      FaceCommand.class,
      EarCommand.class,
      VectorsCommand.class,
      ScoresCommand.class,
      RatiosCommand.class,
      FacePaperCommand.class,
      EarPaperCommand.class
    },
    footer = {
      "  tragus evaluate face pairs.csv --probe sketch --out results",
      "  tragus evaluate ear scans.csv --gallery-scans 1 --json",
      "  tragus evaluate face --help"
    })
public final class EvaluateCommand extends BaseCommand {
  @Override
  protected CommandResult run(Progress progress) {
    throw wrongUsage(
        "Say what to evaluate: face, ear, vectors, scores, ratios, face-paper or ear-paper.");
  }
}
