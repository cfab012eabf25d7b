package tragus.ui.candidates;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.search.SearchHistory;

/**
 * What has happened to a list since it was made.
 *
 * @param change how its gallery differs now, or empty
 * @param openUntil null unless it is kept open
 * @param newcomers a word for each person who is new in it
 */
record Since(
    String change,
    @Nullable LocalDate openUntil,
    List<String> story,
    List<String> amendments,
    Map<Integer, String> newcomers) {
  static final Since NOTHING = new Since("", null, List.of(), List.of(), Map.of());

  /** All of it would give ranks away. */
  static Since read(Lab lab, ShownList shown) {
    CandidateList list = shown.list();
    return shown.blind()
        ? NOTHING
        : new Since(
            lab.history().galleryChange(list).orElse(""),
            lab.watches().openUntil(list.id()).orElse(null),
            lab.history().story(list),
            lab.history().amendments(list).stream().map(SearchHistory.Amendment::words).toList(),
            lab.history().newcomers(list));
  }
}
