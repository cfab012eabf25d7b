package tragus.cli.casework;

import java.util.List;
import tragus.core.Problem;
import tragus.records.searches.Candidate;

/** Finds candidates by the place that the user sees them in, counted from 1. */
final class Places {
  private Places() {}

  static int person(List<Candidate> shown, int place) {
    if (place < 1 || place > shown.size()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "The list has no place " + place + ": it holds " + shown.size() + " people.");
    }
    return shown.get(place - 1).person();
  }
}
