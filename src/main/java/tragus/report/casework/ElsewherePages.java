package tragus.report.casework;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.cases.Review;
import tragus.records.searches.CandidateList;
import tragus.report.pdf.Document;

/**
 * Searches with an exhibit's very file outside the case, which the examiner may have seen first.
 */
record ElsewherePages(Document page, Dossier dossier) {
  void write() {
    if (dossier.elsewhere().isEmpty()) {
      return;
    }
    page.keepRoom(140);
    page.heading("Searches of the same file outside this case");
    page.note(
        "The file's SHA-256 links these searches to an exhibit. Their lists may have been seen before this case's were. The disclosure bundle holds them.");
    page.table(
        List.of("Search", "Searched by", "Probe", "Gallery and method", "Outcome"),
        dossier.elsewhere().stream().map(this::row).toList());
  }

  private List<String> row(Dossier.Elsewhere other) {
    CandidateList list = other.list();
    String exhibits =
        list.hashes().stream()
            .flatMap(sha256 -> dossier.file().exhibits(sha256).stream())
            .map(exhibit -> "Exhibit " + exhibit.id())
            .distinct()
            .collect(Collectors.joining(", "));
    return List.of(
        Wording.capitalised(list.title())
            + "\n"
            + (list.caseId() == null ? "In no case" : "In case " + list.caseId()),
        list.examiner() + "\n" + Wording.time(list.made()),
        exhibits + ", as " + list.method().modality().spelling(),
        (list.oneToOne()
                ? "One to one"
                : list.gallery().name() + ": " + Wording.people(list.gallery().compared()))
            + "\n"
            + list.method().description()
            + list.filter().description().stream()
                .map(condition -> "\n" + condition)
                .collect(Collectors.joining()),
        outcome(other) + leads(list, other.review()));
  }

  private static String outcome(Dossier.Elsewhere other) {
    Review review = other.review();
    if (review.blind()) {
      return "Under blind review";
    }
    return review.saved() == null
        ? "Not reviewed"
        : review.noneOfThese() ? "Reviewed: none of these" : review.marked().size() + " marked";
  }

  /** Where the file's own leads stood there, since a search that missed them bears on a lead. */
  private String leads(CandidateList other, Review review) {
    CaseFile file = dossier.file();
    return file.searches().stream()
        .filter(
            list ->
                !review.blind() && !other.oneToOne() && list.gallery().id() == other.gallery().id())
        .filter(list -> !Collections.disjoint(list.hashes(), other.hashes()))
        .flatMap(list -> Examined.in(file, list).stream())
        .map(Examined::candidate)
        .map(
            lead ->
                "\nSubject "
                    + lead.subject()
                    + ": "
                    + other
                        .candidate(lead.person())
                        .map(there -> "rank " + there.rank())
                        .orElse("not among the " + other.candidates().size() + " listed"))
        .distinct()
        .collect(Collectors.joining());
  }
}
