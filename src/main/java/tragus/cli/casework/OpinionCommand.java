package tragus.cli.casework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import tragus.core.Spelled;
import tragus.lab.Lab;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Observation;
import tragus.records.cases.Opinion;
import tragus.records.searches.Candidate;

/** Records the first or the second examiner's opinion. */
@Command(
    name = "opinion",
    description = {
      "Give an opinion on a candidate, which is then locked.",
      "It needs --examiner. A second examiner verifies it by giving their own, from the pictures alone."
    },
    footer = {
      "  tragus opinion 12 --rank 3 --examiner \"A. Osei\" --conclusion limited-same \\",
      "    --reasons \"Nose and scar agree.\" --check nose=similar --check \"ears=not-visible:hair\"",
      "  tragus opinion 12 --examiner \"B. Lind\" --pictures second-look",
      "  tragus opinion 12 --examiner \"B. Lind\" --letter A --conclusion inconclusive --reasons \"…\""
    })
public final class OpinionCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The number of a search in a case.")
  private long search;

  @Option(names = "--rank", paramLabel = "N", description = "The candidate.")
  private @Nullable Integer rank;

  @Option(
      names = "--pictures",
      paramLabel = "DIR",
      description =
          "For the second examiner: write the pictures that await an opinion there, with letters for names.")
  private @Nullable Path pictures;

  @Option(
      names = "--letter",
      paramLabel = "L",
      description = "For the second examiner: the candidate, by the letter of their picture.")
  private @Nullable String letter;

  @Option(
      names = "--conclusion",
      paramLabel = "C",
      description =
          "strong-same, moderate-same, limited-same, inconclusive, limited-different, moderate-different or strong-different.")
  private @Nullable Conclusion conclusion;

  @Option(names = "--reasons", paramLabel = "TEXT", description = "Why.")
  private @Nullable String reasons;

  @Option(
      names = "--check",
      paramLabel = "PART=FINDING[:NOTE]",
      description = "A line of the checklist: similar, different, not-visible or not-assessed.")
  private Map<String, String> checks = new LinkedHashMap<>();

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected boolean needsExaminer() {
    return true;
  }

  @Override
  protected void checkUsage() {
    if (Stream.of(rank, letter, pictures).filter(Objects::nonNull).count() != 1) {
      throw wrongUsage("Give one of --rank, --letter and --pictures.");
    }
    if (pictures == null && (conclusion == null || reasons == null)) {
      throw wrongUsage("An opinion needs --conclusion and --reasons.");
    }
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    if (pictures != null) {
      return writePictures(lab, pictures, progress);
    }
    int person =
        rank != null
            ? Places.person(lab.reviews().unblinded(search).candidates(), rank)
            : lettered(lab);
    String examiner = lab.actor().name();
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
    lab.opinions()
        .give(
            examiner,
            search,
            person,
            observed,
            Objects.requireNonNull(conclusion),
            Objects.requireNonNull(reasons));
    List<Opinion> opinions = lab.opinions().visibleTo(examiner, search, person);
    String text =
        opinions.stream()
            .map(opinion -> opinion.examiner() + ": " + opinion.given().conclusion().label() + "\n")
            .collect(Collectors.joining());
    return CommandResult.of(
        Map.of("opinions", opinions),
        text
            + (opinions.size() == 1
                ? "Locked. It stays unverified until a second examiner gives theirs."
                : "Both are locked."));
  }

  private List<Candidate> awaiting(Lab lab) {
    List<Candidate> awaiting = lab.opinions().awaitingMe(lab.results().get(search));
    if (awaiting.isEmpty()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "No other examiner's opinion on search " + search + " awaits a second one.");
    }
    return awaiting;
  }

  private int lettered(Lab lab) {
    return awaiting(lab).stream()
        .map(Candidate::person)
        .filter(person -> lab.opinions().letter(search, person).equalsIgnoreCase(letter))
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    Problem.Code.NOT_FOUND,
                    "No candidate with the letter \"" + letter + "\" awaits your opinion."));
  }

  private CommandResult writePictures(Lab lab, Path folder, Progress progress) {
    List<Candidate> awaiting = awaiting(lab);
    List<String> letters =
        awaiting.stream().map(one -> lab.opinions().letter(search, one.person())).toList();
    lab.results()
        .writeLineUp(
            lab.results().get(search), letters, () -> awaiting, replace.at(folder), progress);
    return CommandResult.of(
        Map.of("letters", letters),
        "Wrote the probe and "
            + String.join(", ", letters)
            + " to "
            + folder
            + ". Give each an opinion with --letter.");
  }
}
