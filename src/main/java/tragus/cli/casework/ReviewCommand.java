package tragus.cli.casework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Progress;
import tragus.lab.Lab;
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

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected void checkUsage() {
    if ((blind != null ? 1 : 0) + (none ? 1 : 0) + (marks.isEmpty() ? 0 : 1) != 1) {
      throw wrongUsage("Give one of --mark, --none and --blind.");
    }
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    CandidateList list = lab.reviews().forReview(search);
    if (blind != null) {
      int count = list.candidates().size();
      List<String> numbers =
          IntStream.rangeClosed(1, count)
              .mapToObj(number -> String.format(Locale.ROOT, "%02d", number))
              .toList();
      lab.results()
          .writeLineUp(
              list,
              numbers,
              () -> lab.reviews().beginBlind(search).order(list),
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
    List<Candidate> shown = lab.reviews().of(search).order(list);
    Map<Integer, String> byPerson = new HashMap<>();
    notes.forEach((place, note) -> byPerson.put(Places.person(shown, place), note));
    Review saved =
        lab.reviews()
            .change(
                search,
                before -> {
                  Map<Integer, String> all = new HashMap<>(before.notes());
                  all.putAll(byPerson);
                  return new Decisions(
                      marks.stream()
                          .map(place -> Places.person(shown, place))
                          .collect(Collectors.toSet()),
                      all,
                      none);
                });
    List<Candidate> marked =
        lab.results().get(search).candidates().stream()
            .filter(candidate -> saved.marked().contains(candidate.person()))
            .toList();
    return CommandResult.of(
        Map.of("marked", marked, "none_of_these", none),
        none
            ? "Saved: none of these."
            : "Saved. Marked: "
                + String.join(
                    ", ",
                    marked.stream()
                        .map(one -> one.subject() + " (rank " + one.rank() + ")")
                        .toList())
                + ".");
  }
}
