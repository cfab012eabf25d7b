package tragus.report.casework;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Examined;
import tragus.records.cases.Review;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Suitability;

/** What a case came to, in a line and the sentences that qualify it. */
record Headline(String line, String detail) {

  static Headline of(CaseFile file, List<Examined> examined) {
    List<String> sentences = new ArrayList<>();
    for (Examined.Result result : Examined.Result.values()) {
      long count = people(examined, result);
      if (count > 0) {
        sentences.add(sentence(result, Wording.count(count, "candidate", "candidates")));
      }
    }
    long blind = file.searches().stream().filter(list -> file.review(list.id()).blind()).count();
    long unreviewed = file.searches().stream().filter(list -> unreviewed(file, list)).count();
    if (blind > 0) {
      sentences.add(Wording.count(blind, "list is", "lists are") + " under blind review.");
    }
    if (unreviewed > 0) {
      sentences.add(
          "No examiner has reviewed "
              + (file.searches().size() == 1 ? "the list" : unreviewed + " of the lists")
              + ". The program's ranking alone is not a lead.");
    }
    if (sentences.isEmpty()) {
      sentences.add(withoutCandidates(file));
    }
    return new Headline(line(file, examined, blind + unreviewed > 0), String.join(" ", sentences));
  }

  /** Whether a list has candidates that nobody has looked at or is looking at. */
  static boolean unreviewed(CaseFile file, CandidateList list) {
    Review review = file.review(list.id());
    return !review.blind()
        && review.saved() == null
        && !list.candidates().isEmpty()
        && Examined.in(file, list).isEmpty();
  }

  private static String line(CaseFile file, List<Examined> examined, boolean unfinished) {
    Set<Examined.Result> results =
        examined.stream().map(Examined::result).collect(Collectors.toSet());
    if (results.contains(Examined.Result.SUPPORTED)) {
      long leads = people(examined, Examined.Result.SUPPORTED);
      return Wording.count(leads, "lead", "leads") + " for further inquiry";
    }
    if (results.contains(Examined.Result.DISPUTED)) {
      return "No agreed lead";
    }
    if (results.contains(Examined.Result.AWAITING) || unfinished) {
      return "No lead yet: the examination is not finished";
    }
    return file.searches().isEmpty() ? "No search was made" : "No lead was found";
  }

  /** One person whom two searches found counts once. */
  private static long people(List<Examined> examined, Examined.Result result) {
    return examined.stream()
        .filter(one -> one.result() == result)
        .map(
            one ->
                one.list().reference() != null
                    ? one.list().reference().original().sha256()
                    : one.list().gallery().id() + " " + one.candidate().person())
        .distinct()
        .count();
  }

  private static String sentence(Examined.Result result, String candidates) {
    return switch (result) {
      case SUPPORTED -> "For " + candidates + ", the comparison supports the same person.";
      case DISPUTED -> "The examiners disagree about " + candidates + ".";
      case AWAITING -> "For " + candidates + ", there is no opinion yet.";
      case INCONCLUSIVE -> "For " + candidates + ", the comparison was inconclusive.";
      case EXCLUDED -> "For " + candidates + ", the comparison supports different people.";
    };
  }

  private static String withoutCandidates(CaseFile file) {
    if (!file.searches().isEmpty()) {
      return "No candidate was chosen. That clears nobody: the person sought may be missing from the gallery, or may have been ranked too low to be listed.";
    }
    long unsuitable =
        file.exhibits().stream()
            .filter(one -> file.assessment(one.id()).suitability() == Suitability.UNSUITABLE)
            .count();
    return unsuitable > 0
        ? Wording.count(unsuitable, "exhibit was", "exhibits were")
            + " found unsuitable for a search."
        : Wording.count(file.exhibits().size(), "exhibit has", "exhibits have") + " been received.";
  }
}
