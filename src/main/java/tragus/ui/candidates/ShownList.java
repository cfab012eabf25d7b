package tragus.ui.candidates;

import java.util.List;
import tragus.cases.Candidate;
import tragus.cases.CandidateList;
import tragus.cases.Review;
import tragus.eval.Standing;
import tragus.service.Lab;
import tragus.ui.kit.Words;

/**
 * A list as it may be shown. Every word about a candidate comes from here, so that a blind review
 * gives nothing away.
 *
 * @param order by rank, or shuffled while the review is blind
 */
public record ShownList(
    CandidateList list, Review review, List<Candidate> order, Standing standing) {
  static ShownList read(Lab lab, long search) {
    CandidateList list = lab.results().get(search);
    Review review = lab.reviews().of(search);
    return new ShownList(list, review, review.order(list), lab.validations().standing(list));
  }

  public boolean blind() {
    return review.blind();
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
    return blind() ? "" : Words.decimal(order.get(index).score(), 3);
  }

  /** As in "Rank 3 · SYN-0012 · score 0.412". */
  public String summary(int index) {
    if (blind()) {
      return "Name, rank and score are hidden";
    }
    return "Rank " + place(index) + subject(index) + " · score " + score(index);
  }

  private static String letters(int index) {
    return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
  }
}
