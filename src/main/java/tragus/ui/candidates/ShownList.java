package tragus.ui.candidates;

import java.util.List;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.lab.Lab;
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
 */
public record ShownList(
    CandidateList list,
    Review review,
    List<Candidate> order,
    List<String> letters,
    ValidationVerdict standing) {

  static ShownList read(Lab lab, long search) {
    CandidateList list = lab.results().get(search);
    Review review = lab.reviews().of(search);
    List<Candidate> awaiting = lab.opinions().awaitingMe(list);
    ValidationVerdict standing = lab.validations().standing(list);
    return awaiting.isEmpty()
        ? new ShownList(list, review, review.order(list), List.of(), standing)
        : new ShownList(
            list,
            Review.of(List.of()),
            awaiting,
            awaiting.stream().map(one -> lab.opinions().letter(search, one.person())).toList(),
            standing);
  }

  /** Whether it is shown to someone who may give a second opinion, and so as pictures alone. */
  public boolean secondLook() {
    return !letters.isEmpty();
  }

  /** Whether names, ranks and scores are hidden. */
  public boolean blind() {
    return review.blind() || secondLook();
  }

  /** The rank; or, when blind, letters that nobody will take for one. */
  String place(int index) {
    return blind() ? letters(index) : String.valueOf(order.get(index).rank());
  }

  public String name(int index) {
    Candidate candidate = order.get(index);
    if (blind()) {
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

  /** As in "Rank 3 · SYN-0012 · score 0.412". */
  public String summary(int index) {
    if (blind()) {
      return "Name, rank and score are hidden";
    }
    return "Rank " + place(index) + subject(index) + " · score " + score(index);
  }

  private String letters(int index) {
    return secondLook() ? letters.get(index) : Review.letters(index);
  }
}
