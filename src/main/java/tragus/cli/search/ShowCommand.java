package tragus.cli.search;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.PrintedComparison;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;

@Command(
    name = "show",
    description = "Print or export a recorded search's list, as it was at the time.",
    footer = {"  tragus show 12", "  tragus show 12 --out list.csv"})
public final class ShowCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The number of a search or a comparison.")
  private long search;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Export it as FILE.csv or FILE.json, or as a sheet of pictures, FILE.pdf.")
  private @Nullable Path out;

  @Option(names = "--marked", description = "Put only the marked people on the sheet.")
  private boolean marked;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    CandidateList recorded = lab.results().get(search);
    CandidateList list =
        recorded.oneToOne() && out == null ? recorded : lab.reviews().unblinded(search);
    if (namesExaminer()) {
      lab.opinions().requireNotAwaitingMe(search);
    }
    if (list.oneToOne() && out == null) {
      PrintedComparison pair = PrintedComparison.of(lab, list);
      return CommandResult.of(pair, pair.text());
    }
    var printed =
        PrintedList.of(
            lab, list, list.probes().stream().map(probe -> probe.original().fileName()).toList());
    if (out != null) {
      lab.reviews().export(search, replace.at(out), marked);
    }
    return CommandResult.of(
        printed, out != null ? "Wrote " + out + "." : printed.text() + "\n" + CandidateList.CAVEAT);
  }
}
