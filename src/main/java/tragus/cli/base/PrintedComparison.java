package tragus.cli.base;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.lab.Lab;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.search.ListNotes;

/**
 * A one-to-one comparison as commands print it.
 *
 * @param score null while it is hidden
 * @param likelihoodRatio in words; null unless a validation applies
 */
public record PrintedComparison(
    long comparison,
    @Nullable Float score,
    String method,
    @Nullable String likelihoodRatio,
    String probe,
    String reference,
    @Nullable String caseId,
    boolean synthetic,
    List<String> notes,
    String caveat) {
  public static PrintedComparison of(Lab lab, CandidateList pair) {
    Candidate other = pair.candidates().getFirst();
    ValidationVerdict standing = lab.validations().standing(pair);
    boolean hidden = lab.reviews().withholdsScore(pair);
    List<String> notes = new ArrayList<>();
    if (hidden) {
      notes.add("The score stays hidden until an opinion is locked.");
    }
    notes.add(
        standing.validation() == null
            ? standing.explanation()
            : "A validation of this method applies.");
    notes.addAll(standing.warnings());
    notes.addAll(ListNotes.of(pair));
    return new PrintedComparison(
        pair.id(),
        hidden ? null : other.score(),
        pair.method().name(),
        hidden ? null : standing.likelihoodRatio(other.score()).orElse(null),
        pair.probes().getFirst().original().fileName(),
        pair.reference() == null ? other.subject() : pair.reference().original().fileName(),
        pair.caseId(),
        pair.synthetic(),
        notes,
        CandidateList.CAVEAT);
  }

  public String text() {
    return "Comparison %s: %s with %s\nMethod %s\nScore %s\n\n"
            .formatted(
                comparison,
                probe,
                reference,
                method,
                score == null ? "hidden" : String.format(Locale.ROOT, "%.4f", score))
        + Stream.concat(Stream.ofNullable(likelihoodRatio), notes.stream())
            .map(note -> note + "\n")
            .collect(Collectors.joining())
        + "\n"
        + caveat;
  }
}
