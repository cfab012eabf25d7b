package tragus.cli.casework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.casework.Reviews;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Decisions;
import tragus.records.cases.Review;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;

/** Saves decisions on a list, or begins a blind review of it. */
@Command(
    name = "review",
    description = {
      "Record which candidates deserve a comparison, or none.",
      "A place is a rank, or during a blind review the number of a picture."
    },
    footer = {
      "  tragus review 12 --mark 3 --note 3=\"Same scar on the chin\"",
      "  tragus review 12 --blind pictures",
      "  tragus review 12 --none"
    })
public final class ReviewCommand extends LabCommand {
  enum Numbering implements Spelled {
    RANK,
    PICTURE
  }

  @Parameters(paramLabel = "SEARCH", description = "The search's number.")
  private long search;

  @Option(
      names = "--mark",
      paramLabel = "PLACE",
      split = ",",
      description = "Candidates worth comparing.")
  private List<Integer> marks = new ArrayList<>();

  @Option(names = "--none", description = "None of these.")
  private boolean none;

  @Option(names = "--note", paramLabel = "PLACE=TEXT", description = "A note on a candidate.")
  private Map<Integer, String> notes = new HashMap<>();

  @Option(
      names = "--blind",
      paramLabel = "DIR",
      description =
          "Begin a blind review: write the pictures there, shuffled and unnamed, and hide the list until decisions are saved.")
  private @Nullable Path blind;

  @Option(
      names = "--by",
      paramLabel = "rank|picture",
      description =
          "What the places are. Needed only where a colleague's work leaves that in doubt.")
  private @Nullable Numbering by;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected void checkUsage() {
    if ((blind != null ? 1 : 0) + (none ? 1 : 0) + (marks.isEmpty() ? 0 : 1) != 1) {
      throw wrongUsage("Give one of --mark, --none and --blind.");
    }
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    if (blind != null) {
      CandidateList list = lab.results().get(search);
      int count = list.candidates().size();
      List<String> numbers =
          IntStream.rangeClosed(1, count)
              .mapToObj(number -> String.format(Locale.ROOT, "%02d", number))
              .toList();
      lab.results()
          .writeLineUp(
              list,
              numbers,
              () -> lab.reviews().beginBlind(search).order(lab.reviews().forReview(search)),
              replace.at(blind),
              progress);
      return CommandResult.of(
          Map.of("pictures", count),
          "Wrote the probe and "
              + count
              + " shuffled pictures to "
              + blind
              + ". Decide by their numbers, with --mark or --none.");
    }
    Reviews.requireAList(lab.results().get(search));
    List<Integer> before = lab.reviews().of(search).marked();
    Review saved = numbering(lab) == Numbering.RANK ? saveByRank(lab) : saveByPicture(lab);
    Act.Reviewed act = Objects.requireNonNull(saved.saved());
    List<Candidate> ranked = lab.results().get(search).candidates();
    return CommandResult.of(
        Map.of(
            "marked",
            ranked.stream().filter(one -> saved.marked().contains(one.person())).toList(),
            "none_of_these",
            saved.noneOfThese()),
        (none ? "Saved: none of these." : "Saved.")
            + named("Marked", ranked, act.chosen()::contains)
            + named("Marked by colleagues", ranked, act.kept()::contains)
            + named(
                "No longer marked",
                ranked,
                one -> before.contains(one) && !act.marked().contains(one))
            + (act.blind() ? " From now on a place is a rank." : ""));
  }

  private static String named(String heading, List<Candidate> ranked, Predicate<Integer> person) {
    String names =
        ranked.stream()
            .filter(one -> person.test(one.person()))
            .map(one -> one.subject() + " (rank " + one.rank() + ")")
            .collect(Collectors.joining(", "));
    return names.isEmpty() ? "" : " " + heading + ": " + names + ".";
  }

  /** A number that was read the wrong way would put another person in the report. */
  private Numbering numbering(Lab lab) {
    if (by != null) {
      return by;
    }
    Act.BeganBlindReview open = lab.reviews().of(search).began();
    Act.BeganBlindReview own = lab.reviews().reviewer(search).undecided().orElse(null);
    if (Objects.equals(open, own) || (marks.isEmpty() && notes.isEmpty())) {
      return open == null && own == null ? Numbering.RANK : Numbering.PICTURE;
    }
    throw new Problem(
        Problem.Code.AMBIGUOUS,
        own == null
            ? "Search "
                + search
                + " is under blind review, and has no ranks until that ends. Get its pictures with --blind, or give --by picture if you have them."
            : "A colleague has ended your blind review of search "
                + search
                + ". Give --by picture if you chose from its pictures, or --by rank.");
  }

  private Review saveByRank(Lab lab) {
    return saveInView(lab, decisions(lab.reviews().shown(search).candidates()));
  }

  private Review saveInView(Lab lab, Decisions made) {
    return lab.reviews()
        .change(
            search,
            before -> {
              Map<Integer, String> all = new HashMap<>(before.notes());
              all.putAll(made.notes());
              return new Decisions(made.marked(), all, none);
            });
  }

  private Review saveByPicture(Lab lab) {
    Act.BeganBlindReview lineUp =
        lab.reviews()
            .reviewer(search)
            .lineUp()
            .orElseThrow(
                () ->
                    new Problem(
                        "Search " + search + " has had no blind review, so its places are ranks."));
    Decisions made = decisions(new Review(null, lineUp).order(lab.reviews().forReview(search)));
    // Whoever has saved once has been told names and ranks.
    return lab.reviews().of(search).blind()
            || !lab.reviews().reviewer(search).savedSince(lineUp.shuffle())
        ? lab.reviews().saveBlind(search, made)
        : saveInView(lab, made);
  }

  private Decisions decisions(List<Candidate> shown) {
    Map<Integer, String> byPerson = new HashMap<>();
    notes.forEach((place, note) -> byPerson.put(Places.person(shown, place), note));
    return new Decisions(
        marks.stream().map(place -> Places.person(shown, place)).collect(Collectors.toSet()),
        byPerson,
        none);
  }
}
