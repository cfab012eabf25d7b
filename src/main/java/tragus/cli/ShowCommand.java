package tragus.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cases.CandidateList;
import tragus.core.Progress;
import tragus.service.Lab;

@Command(
    name = "show",
    description = "Print or export a recorded search's list, as it was at the time.",
    footer = {"  tragus show 12", "  tragus show 12 --out list.csv"})
final class ShowCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The search's number.")
  private long search;

  @Option(names = "--out", paramLabel = "FILE", description = "Export it as FILE.csv or FILE.json.")
  private @Nullable Path out;

  @Override
  protected Outcome run(Lab lab, Progress progress) {
    CandidateList list = lab.reviews().unblinded(search);
    var printed =
        PrintedList.of(
            lab, list, list.probes().stream().map(probe -> probe.original().fileName()).toList());
    if (out != null) {
      lab.reviews().export(search, out);
    }
    return Outcome.of(
        printed, out != null ? "Wrote " + out + "." : printed.text() + "\n" + CandidateList.CAVEAT);
  }
}
