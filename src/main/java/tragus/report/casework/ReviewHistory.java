package tragus.report.casework;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Review;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Step;

/** Who decided what on one list, and how blind they were. */
record ReviewHistory(Dossier dossier, CandidateList list) {
  List<String> lines() {
    Set<Act> begun = new HashSet<>();
    List<String> lines = new ArrayList<>();
    boolean hidden = false;
    for (Action action : sittings()) {
      String by = " (" + Wording.by(action) + ")";
      if (action.act() instanceof Act.BeganBlindReview began) {
        lines.add((begun.add(began.shuffle()) ? beginning(began) : "Blind review joined") + by);
        hidden = true;
      } else if (action.act() instanceof Act.Reviewed saved) {
        lines.add(decisions(saved) + by);
        if (saved.blind() && !hidden) {
          lines.add("That review may not have been blind: the list had already been revealed.");
        } else if (saved.blind()) {
          openBy(action.made()).map(ReviewHistory::mayHaveBeenSeen).forEach(lines::add);
        }
        hidden = false;
      }
    }
    return lines;
  }

  /** Whether there was a blind review, and nobody marked this person in it. */
  boolean passedOverBlind(Candidate candidate) {
    List<Act.Reviewed> blind =
        sittings().stream()
            .map(Action::act)
            .flatMap(act -> act instanceof Act.Reviewed saved ? Stream.of(saved) : Stream.empty())
            .filter(Act.Reviewed::blind)
            .toList();
    return !blind.isEmpty()
        && blind.stream().noneMatch(saved -> saved.chosen().contains(candidate.person()));
  }

  /** The window saves each click. Of an examiner's run of marks, the last says what they chose. */
  private List<Action> sittings() {
    List<Action> kept = new ArrayList<>();
    for (Action action : dossier.file().actionsOn(list.id())) {
      if (!kept.isEmpty() && supersedes(action, kept.getLast())) {
        kept.removeLast();
      }
      if (action.act() instanceof Act.Reviewed || action.act() instanceof Act.BeganBlindReview) {
        kept.add(action);
      }
    }
    return kept;
  }

  private static boolean supersedes(Action later, Action earlier) {
    return later.act() instanceof Act.Reviewed now
        && earlier.act() instanceof Act.Reviewed before
        && !before.blind()
        && !now.blind()
        && (now.noneOfThese() || !before.noneOfThese())
        && earlier.examiner().equals(later.examiner());
  }

  private static String beginning(Act.BeganBlindReview began) {
    return began.unseen()
        ? "Blind review begun with the search"
        : "Blind review begun after the search, so the list may already have been seen";
  }

  private String decisions(Act.Reviewed saved) {
    return (saved.noneOfThese()
            ? "None of these"
            : saved.chosen().size() + " marked" + ranks(saved.chosen()))
        + (saved.blind() ? ", with names and scores hidden" : ", with names and scores in view")
        + (saved.kept().isEmpty()
            ? ""
            : ", beside " + saved.kept().size() + " marked by others" + ranks(saved.kept()));
  }

  private String ranks(List<Integer> people) {
    return people.isEmpty() || dossier.file().review(list.id()).blind()
        ? ""
        : list.candidates().stream()
            .filter(one -> people.contains(one.person()))
            .map(one -> String.valueOf(one.rank()))
            .collect(Collectors.joining(", ", people.size() == 1 ? " (rank " : " (ranks ", ")"));
  }

  /** Other lists for the same picture and gallery, whose names were not hidden at that time. */
  private Stream<CandidateList> openBy(OffsetDateTime time) {
    return Stream.concat(
            dossier.file().searches().stream().filter(other -> !unseen(reviewAt(other, time))),
            dossier.elsewhere().stream()
                .filter(other -> !unseen(other.review()))
                .map(Dossier.Elsewhere::list))
        .filter(other -> other.id() != list.id() && !other.oneToOne())
        .filter(other -> other.gallery().id() == list.gallery().id())
        .filter(other -> !other.made().isAfter(time))
        .filter(other -> pictures(other).anyMatch(pictures(list).toList()::contains));
  }

  private Review reviewAt(CandidateList other, OffsetDateTime time) {
    return Review.of(
        dossier.file().actionsOn(other.id()).stream()
            .filter(action -> !action.made().isAfter(time))
            .toList());
  }

  private static boolean unseen(Review review) {
    return review.began() != null && review.began().unseen() && review.saved() == null;
  }

  private static Stream<String> pictures(CandidateList searched) {
    return searched.probes().stream()
        .map(
            probe ->
                probe.original().sha256()
                    + Step.Frame.in(probe.steps()).map(frame -> " " + frame.number()).orElse(""));
  }

  private static String mayHaveBeenSeen(CandidateList other) {
    return "That review may not have been blind: "
        + other.examiner()
        + " had already made search "
        + other.id()
        + " of this gallery with the same picture.";
  }
}
