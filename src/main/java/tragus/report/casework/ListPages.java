package tragus.report.casework;

import java.util.List;
import tragus.records.cases.Review;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.report.pdf.Document;

/** The appendix of whole lists. It names people against whom there is nothing, so it comes last. */
record ListPages(Document page, Dossier dossier) {
  void write() {
    dossier.file().searches().stream()
        .filter(list -> dossier.fullLists() && !list.oneToOne() && !list.candidates().isEmpty())
        .filter(list -> !dossier.file().review(list.id()).blind())
        .forEach(this::write);
  }

  private void write(CandidateList list) {
    Review review = dossier.file().review(list.id());
    page.newPage();
    page.heading("The whole list of search " + list.id());
    page.note(
        "A score only orders this list. It is not a probability, and being listed casts no suspicion on anyone.");
    page.table(
        List.of("Rank", "Score", "Person", "Review"),
        list.candidates().stream()
            .map(
                one ->
                    List.of(
                        String.valueOf(one.rank()),
                        Wording.score(one),
                        Wording.person(one),
                        decision(review, one)))
            .toList());
  }

  private static String decision(Review review, Candidate candidate) {
    String note = review.notes().getOrDefault(candidate.person(), "");
    String decided = review.marked().contains(candidate.person()) ? "Marked" : "Not marked";
    return review.saved() == null ? "Not reviewed" : decided + (note.isEmpty() ? "" : ": " + note);
  }
}
