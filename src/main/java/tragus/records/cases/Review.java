package tragus.records.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;

/**
 * Where the review of one list stands.
 *
 * @param saved the latest decisions, or null if none were saved
 * @param began set while a blind review is open: names, ranks and scores must stay hidden
 */
public record Review(Act.@Nullable Reviewed saved, Act.@Nullable BeganBlindReview began) {

  /** From one search's actions, oldest first. */
  public static Review of(List<Action> actions) {
    var review = new Review(null, null);
    for (Action action : actions) {
      if (action.act() instanceof Act.BeganBlindReview began) {
        review = new Review(review.saved, began.shuffle());
      } else if (action.act() instanceof Act.Reviewed decisions) {
        review = new Review(decisions, null);
      }
    }
    return review;
  }

  public boolean blind() {
    return began != null;
  }

  /** People by number. Nobody is marked until an examiner marks them. */
  public List<Integer> marked() {
    return saved == null ? List.of() : saved.marked();
  }

  public Map<Integer, String> notes() {
    return saved == null ? Map.of() : saved.notes();
  }

  /** One blind reviewer's "none" does not outweigh a colleague's mark. */
  public boolean noneOfThese() {
    return saved != null && saved.noneOfThese() && saved.marked().isEmpty();
  }

  /** The candidates in the order to show them: shuffled while the review is blind. */
  public List<Candidate> order(CandidateList list) {
    List<Candidate> order = new ArrayList<>(list.candidates());
    if (began != null) {
      if (began.byNumber()) {
        order.sort(Comparator.comparingInt(Candidate::person));
      }
      Collections.shuffle(order, new Random(began.seed()));
    }
    return order;
  }

  /** A, B, … for a place from 0, which nobody will take for a rank. */
  public static String letters(int place) {
    return (place < 26 ? "" : letters(place / 26 - 1)) + (char) ('A' + place % 26);
  }
}
