package tragus.cli.casework;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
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
import tragus.lab.Lab;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Draft;
import tragus.records.cases.Mark;
import tragus.records.cases.Opinion;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;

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
  @Parameters(
      paramLabel = "SEARCH",
      description = "The number of a search or a comparison in a case.")
  private long search;

  @Option(
      names = "--rank",
      paramLabel = "N",
      description = "The candidate. A comparison needs none.")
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
      description =
          "A line of the checklist, such as nose or nose/tip: similar, different, not-visible or not-assessed.")
  private Map<String, String> checks = new LinkedHashMap<>();

  @Option(
      names = "--justification",
      paramLabel = "TEXT",
      description =
          "Needed for strong support with nothing assessed, or from a sketch drawn from memory.")
  private String justification = "";

  @Option(
      names = "--marks",
      paramLabel = "FILE.json",
      description = "Mark-up for the comparison chart. The manual gives its form.")
  private @Nullable Path marks;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected boolean needsExaminer() {
    return true;
  }

  @Override
  protected void checkUsage() {
    if (Stream.of(rank, letter, pictures).filter(Objects::nonNull).count() > 1) {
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
    CandidateList list = lab.results().get(search);
    if (!list.oneToOne() && rank == null && letter == null) {
      throw wrongUsage("Give one of --rank, --letter and --pictures.");
    }
    int person =
        letter != null
            ? lettered(lab)
            : Places.person(
                (list.oneToOne() ? list : lab.reviews().unblinded(search)).candidates(),
                Objects.requireNonNullElse(rank, 1));
    String examiner = lab.actor().name();
    lab.opinions()
        .give(
            examiner,
            search,
            person,
            new Draft(
                ChecklistLines.of(checks),
                conclusion,
                Objects.requireNonNull(reasons),
                justification,
                marks(list.candidate(person).orElseThrow())));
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

  private List<Mark> marks(Candidate candidate) {
    return marks == null ? List.of() : MarksFile.read(marks, candidate.image());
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
