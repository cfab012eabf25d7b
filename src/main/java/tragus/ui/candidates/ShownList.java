package tragus.ui.candidates;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Review;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.ui.words.DisplayText;

/**
 * A list as it may be shown. Every word about a candidate comes from here, so that a blind review
 * gives nothing away.
 *
 * @param order by rank; shuffled while the review is blind; for a second examiner, only those who
 *     await them
 * @param letters of those in the order, for a second examiner; otherwise empty
 * @param scoreWithheld whether it is a comparison that has no opinion yet
 */
public record ShownList(
    CandidateList list,
    Review review,
    List<Candidate> order,
    List<String> letters,
    ValidationVerdict standing,
    boolean scoreWithheld) {

  /**
   * @param held the blind review that this window has under way, which a colleague's saving must
   *     not reveal
   */
  static ShownList read(
      Lab lab, long search, boolean markedOnly, Act.@Nullable BeganBlindReview held) {
    CandidateList recorded = lab.results().get(search);
    List<Candidate> awaiting = lab.opinions().awaitingMe(recorded);
    CandidateList list = awaiting.isEmpty() ? lab.reviews().forReview(search) : recorded;
    Review stored = lab.reviews().of(search);
    Review review = held == null ? stored : new Review(stored.saved(), held);
    ValidationVerdict standing = lab.validations().standing(list);
    return awaiting.isEmpty()
        ? new ShownList(
            list,
            review,
            review.order(list).stream()
                .filter(
                    one ->
                        !markedOnly
                            || review.blind()
                            || list.oneToOne()
                            || review.marked().contains(one.person()))
                .toList(),
            List.of(),
            standing,
            lab.reviews().withholdsScore(list))
        : new ShownList(
            list,
            Review.of(List.of()),
            awaiting,
            awaiting.stream().map(one -> lab.opinions().letter(search, one.person())).toList(),
            standing,
            false);
  }

  /** Whether it is shown to someone who may give a second opinion, and so as pictures alone. */
  public boolean secondLook() {
    return !letters.isEmpty();
  }

  /** Whether names, ranks and scores are hidden. */
  public boolean blind() {
    return review.blind() || secondLook() || scoreWithheld;
  }

  /** Whether it is a ranked list, on which people are marked. */
  public boolean takesDecisions() {
    return !secondLook() && !list.oneToOne();
  }

  /**
   * The line under a name. Sex and age would tell a blind reviewer nothing of the rank, but might
   * steer them.
   */
  String caption(int index) {
    String person = order.get(index).sexAndAge(list.made().toLocalDate());
    return blind()
        ? ""
        : person.isEmpty() ? "Score " + score(index) : score(index) + " · " + person;
  }

  /** The rank; or, when blind, letters that nobody will take for one. */
  String place(int index) {
    return list.oneToOne()
        ? ""
        : blind() ? letters(index) : String.valueOf(order.get(index).rank());
  }

  public String name(int index) {
    Candidate candidate = order.get(index);
    if (blind() && !scoreWithheld) {
      return "Candidate " + letters(index);
    }
    return candidate.name().isEmpty() ? candidate.subject() : candidate.name();
  }

  String nameAndSubject(int index) {
    return name(index) + subject(index);
  }

  private String subject(int index) {
    return blind() || order.get(index).name().isEmpty() ? "" : " · " + order.get(index).subject();
  }

  String score(int index) {
    return blind() ? "" : DisplayText.decimal(order.get(index).score(), 3);
  }

  /** What a comparison's score is worth; empty for a list, and while it is hidden. */
  String ratio() {
    return !list.oneToOne() || blind()
        ? ""
        : standing
            .likelihoodRatio(order.getFirst().score())
            .orElse(
                "No validation gives this score a likelihood ratio, so it says little by itself.");
  }

  /** As in "Rank 3 · SYN-0012 · score 0.412". */
  public String summary(int index) {
    if (blind()) {
      return scoreWithheld
          ? "The score is hidden until an opinion is locked"
          : "Name, rank and score are hidden";
    }
    if (list.oneToOne()) {
      return "One to one" + subject(index) + " · score " + score(index);
    }
    return "Rank " + place(index) + subject(index) + " · score " + score(index);
  }

  private String letters(int index) {
    return secondLook() ? letters.get(index) : Review.letters(index);
  }
}
