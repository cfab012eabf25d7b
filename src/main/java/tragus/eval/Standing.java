package tragus.eval;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.cases.Candidate;
import tragus.cases.CandidateList;
import tragus.cases.Gallery;
import tragus.cases.Method;

/**
 * What the lab's validation says about one search.
 *
 * @param aboveThreshold how many of the listed people reach the validation's threshold
 * @param searched how many people the search compared
 * @param warnings the ways in which the search differs from what was validated
 */
public record Standing(
    @Nullable Validation validation, int aboveThreshold, int searched, List<String> warnings) {
  /** A gallery this many times the validated one gives clearly more false alerts. */
  private static final double MUCH_LARGER = 1.5;

  public enum Verdict {
    NOT_VALIDATED,
    NOBODY_STANDS_OUT,
    STANDS_OUT
  }

  /** Judges by the newest validation that fits, preferring those made on the gallery searched. */
  public static Standing of(CandidateList list, List<Validation> stored) {
    int searched = list.gallery().compared();
    return stored.stream()
        .filter(validation -> fits(validation, list))
        .max(
            Comparator.comparing((Validation validation) -> sameGallery(validation, list))
                .thenComparingLong(Validation::id))
        .map(
            validation ->
                new Standing(
                    validation, above(validation, list), searched, warnings(validation, list)))
        .orElseGet(() -> new Standing(null, 0, searched, List.of()));
  }

  public Verdict verdict() {
    if (validation == null) {
      return Verdict.NOT_VALIDATED;
    }
    return aboveThreshold == 0 ? Verdict.NOBODY_STANDS_OUT : Verdict.STANDS_OUT;
  }

  /** The verdict in a few words. */
  public String headline() {
    return switch (verdict()) {
      case NOT_VALIDATED -> "Not validated";
      case NOBODY_STANDS_OUT -> "No candidate stands out";
      case STANDS_OUT ->
          aboveThreshold == 1
              ? "One candidate stands out"
              : aboveThreshold + " candidates stand out";
    };
  }

  /** The hit rate, gallery size and threshold in two sentences. */
  public String explanation() {
    if (validation == null) {
      return "This method's error rates on the lab's own data are unknown, so no score can be said to stand out.";
    }
    Validation.Threshold threshold = validation.threshold();
    return ("Validated among %s people: the right person came first in %s of searches%s."
            + " In %s of searches for people not enrolled (95%% interval up to %s), a stranger"
            + " reached the threshold of %s.")
        .formatted(
            Unit.COUNT.format(validation.people()),
            Unit.RATE.format(validation.first().rate()),
            validation.listsAreShorterThanTheGallery()
                ? ", and in the top 50 in " + Unit.RATE.format(validation.listed().rate())
                : "",
            Unit.RATE.format(threshold.alerts().rate()),
            Unit.RATE.format(threshold.alerts().high()),
            Unit.NUMBER.format(threshold.score()));
  }

  /** A score's bounded likelihood ratio in words, with both propositions and the gallery's size. */
  public Optional<String> likelihoodRatio(float score) {
    Validation.Evidence evidence = validation == null ? null : validation.evidence();
    if (evidence == null) {
      return Optional.empty();
    }
    Calibration calibration = evidence.calibration();
    double log10 = calibration.log10Ratio(score);
    String same = "the probe and this candidate are one person";
    String other = "they are two people like those of the validation";
    return Optional.of(
        ("This score is about %s times as probable if %s as if %s%s. This candidate was picked from"
                + " %s people, and the ratio is not the odds that it is the right one.")
            .formatted(
                BigDecimal.valueOf(Math.pow(10, Math.abs(log10)))
                    .round(new MathContext(2, RoundingMode.DOWN))
                    .stripTrailingZeros()
                    .toPlainString(),
                log10 >= 0
                    ? same
                    : "the probe and this candidate are two people like those of the validation",
                log10 >= 0 ? other : "they are one person",
                log10 == calibration.highest() || log10 == calibration.lowest()
                    ? "; the validation's data support no stronger ratio"
                    : "",
                Unit.COUNT.format(searched)));
  }

  /** A model carries its validation to any gallery. Without one, scores depend on the gallery. */
  private static boolean fits(Validation validation, CandidateList list) {
    Method tried = validation.method();
    Method used = list.method();
    return tried.modality() == used.modality()
        && tried.name().equals(used.name())
        && tried.preset() == used.preset()
        && tried.anySide() == used.anySide()
        && Objects.equals(tried.model(), used.model())
        && (used.model() != null || sameGallery(validation, list));
  }

  private static boolean sameGallery(Validation validation, CandidateList list) {
    Gallery gallery = validation.gallery();
    return gallery != null && gallery.id() == list.gallery().id();
  }

  private static int above(Validation validation, CandidateList list) {
    float threshold = validation.threshold().score();
    return (int)
        list.candidates().stream().map(Candidate::score).filter(s -> s >= threshold).count();
  }

  private static List<String> warnings(Validation validation, CandidateList list) {
    List<String> warnings = new ArrayList<>();
    double growth = (double) list.gallery().compared() / validation.people();
    Gallery gallery = validation.gallery();
    if (growth > MUCH_LARGER) {
      double alerts = 1 - Math.pow(1 - validation.threshold().alerts().high(), growth);
      warnings.add(
          ("This search compared %s people, and the validation only %s. Expect fewer hits, and a"
                  + " stranger above the threshold in up to %s of searches. Validate on this gallery.")
              .formatted(
                  Unit.COUNT.format(list.gallery().compared()),
                  Unit.COUNT.format(validation.people()),
                  Unit.RATE.format(Math.min(alerts, 0.999))));
    } else if (list.method().model() == null
        && gallery != null
        && gallery.revision() != list.gallery().revision()) {
      warnings.add("The gallery has changed between the validation and this search.");
    }
    if (list.probes().size() > 1) {
      warnings.add("Several probes were searched as one; the validation measured single probes.");
    }
    if (validation.synthetic()) {
      warnings.add("The validation used synthetic people, and says nothing about real ones.");
    }
    return warnings;
  }
}
