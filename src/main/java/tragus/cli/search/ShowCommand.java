package tragus.cli.search;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;

@Command(
    name = "show",
    description = "Print or export a recorded search's list, as it was at the time.",
    footer = {"  tragus show 12", "  tragus show 12 --out list.csv"})
public final class ShowCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The search's number.")
  private long search;

  @Option(names = "--out", paramLabel = "FILE", description = "Export it as FILE.csv or FILE.json.")
  private @Nullable Path out;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    CandidateList list = lab.reviews().unblinded(search);
    if (namesExaminer() && !lab.opinions().awaitingMe(list).isEmpty()) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "An opinion on this list awaits a second examiner, who must see the pictures alone. \"tragus opinion "
              + search
              + " --pictures DIR\" writes them.");
    }
    var printed =
        PrintedList.of(
            lab, list, list.probes().stream().map(probe -> probe.original().fileName()).toList());
    if (out != null) {
      lab.reviews().export(search, replace.at(out));
    }
    return CommandResult.of(
        printed, out != null ? "Wrote " + out + "." : printed.text() + "\n" + CandidateList.CAVEAT);
  }
}
