package tragus.cli.casework;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cases.Conclusion;
import tragus.cases.Observation;
import tragus.cases.Opinion;
import tragus.cli.LabCommand;
import tragus.cli.Outcome;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.service.Lab;

/** Records the first or the second examiner's opinion. */
@Command(
    name = "opinion",
    description = {
      "Give an opinion on a candidate, which is then locked.",
      "A second, differently named examiner verifies it by giving their own without seeing it."
    },
    footer = {
      "  tragus opinion 12 --rank 3 --examiner \"A. Osei\" --conclusion limited-same \\",
      "    --reasons \"Nose and scar agree.\" --check nose=similar --check \"ears=not-visible:hair\""
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class OpinionCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The number of a search in a case.")
  private long search;

  @Option(names = "--rank", required = true, paramLabel = "N", description = "The candidate.")
  private int rank;

  @Option(
      names = "--examiner",
      required = true,
      paramLabel = "NAME",
      description = "Declared, not authenticated.")
  private String examiner;

  @Option(
      names = "--conclusion",
      required = true,
      paramLabel = "C",
      description =
          "strong-same, moderate-same, limited-same, inconclusive, limited-different, moderate-different or strong-different.")
  private Conclusion conclusion;

  @Option(names = "--reasons", required = true, paramLabel = "TEXT", description = "Why.")
  private String reasons;

  @Option(
      names = "--check",
      paramLabel = "PART=FINDING[:NOTE]",
      description = "A line of the checklist: similar, different, not-visible or not-assessed.")
  private Map<String, String> checks = new LinkedHashMap<>();

  @Override
  protected Outcome run(Lab lab, Progress progress) {
    int person = Places.person(lab.reviews().unblinded(search).candidates(), rank);
    List<Observation> observed = new ArrayList<>();
    checks.forEach(
        (component, said) -> {
          String[] parts = said.split(":", 2);
          observed.add(
              new Observation(
                  component.strip().toLowerCase(Locale.ROOT),
                  Spelled.parse(Observation.Finding.class, parts[0]),
                  parts.length > 1 ? parts[1].strip() : ""));
        });
    lab.opinions().give(examiner, search, person, observed, conclusion, reasons);
    List<Opinion> opinions = lab.opinions().visibleTo(examiner, search, person);
    String text =
        opinions.stream()
            .map(opinion -> opinion.examiner() + ": " + opinion.given().conclusion().label() + "\n")
            .collect(Collectors.joining());
    return Outcome.of(
        Map.of("opinions", opinions),
        text
            + (opinions.size() == 1
                ? "Locked. It stays unverified until a second examiner gives theirs."
                : "Both are locked."));
  }
}
