package tragus.cli.casework;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Examined;
import tragus.records.searches.CandidateList;

@Command(
    name = "resolve",
    description = {
      "Record what the lab reports where two opinions differ.",
      "Both opinions stay in the record and the report. It needs --examiner."
    },
    footer =
        "  tragus resolve 12 --rank 3 --examiner \"C. Adler\" --conclusion inconclusive --reasons \"…\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class ResolveCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The number of a search or a comparison.")
  private long search;

  @Option(
      names = "--rank",
      paramLabel = "N",
      description = "The candidate. A comparison needs none.")
  private @Nullable Integer rank;

  @Option(
      names = "--conclusion",
      required = true,
      paramLabel = "C",
      description = "As for \"tragus opinion\", and no stronger than either examiner's.")
  private Conclusion conclusion;

  @Option(
      names = "--reasons",
      required = true,
      paramLabel = "TEXT",
      description = "How it was resolved, and by whom.")
  private String reasons;

  @Override
  protected boolean needsExaminer() {
    return true;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    CandidateList list = lab.reviews().unblinded(search);
    if (rank == null && !list.oneToOne()) {
      throw wrongUsage("Name the candidate with --rank.");
    }
    Examined resolved =
        lab.opinions()
            .resolve(
                search,
                Places.person(list.candidates(), Objects.requireNonNullElse(rank, 1)),
                conclusion,
                reasons);
    return CommandResult.of(
        Map.of("resolution", resolved.resolution().orElseThrow(), "opinions", resolved.opinions()),
        "Resolved: " + conclusion.label() + ". Both opinions stay.");
  }
}
