package tragus.evaluation.validation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.evaluation.metrics.Calibration;
import tragus.evaluation.metrics.Unit;
import tragus.recognition.method.ScoreBasis;
import tragus.records.people.Gallery;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.search.ListNotes;

/**
 * What the lab's validation says about one search.
 *
 * @param aboveThreshold how many of the listed people reach the validation's threshold
 * @param searched how many people the search compared
 * @param why says why no validation applies, where one of the method exists; otherwise empty
 * @param warnings the ways in which the search differs from what was validated
 */
public record ValidationVerdict(
    @Nullable Validation validation,
    int aboveThreshold,
    int searched,
    String why,
    List<String> warnings) {
  /** A gallery this many times the validated one gives clearly more false alerts. */
  private static final double MUCH_LARGER = 1.5;

  /**
   * Scores that depend on the gallery keep their meaning only while it is within this factor in
   * size.
   */
  private static final double ALIKE_IN_SIZE = 2;

  private static final String CHANGED =
      "The gallery has changed between the validation and this search.";

  private static final String FAULTY_PROBE =
      "The probe has a warning of its own, so these error rates may not hold for it, and it gets no likelihood ratio.";

  public enum Verdict {
    NOT_VALIDATED,
    NOBODY_STANDS_OUT,
    STANDS_OUT
  }

  /**
   * Judges by the newest validation that fits, preferring those made on the gallery searched.
   *
   * @param kinds what the list's probes are
   */
  public static ValidationVerdict of(
      CandidateList list, List<ProbeKind> kinds, ScoreBasis basis, List<Validation> stored) {
    int searched = list.gallery().compared();
    if (searched == 0) {
      return new ValidationVerdict(
          null, 0, 0, "There are no scores to judge, and that clears nobody.", List.of());
    }
    List<Validation> tried =
        stored.stream()
            .filter(validation -> validation.method().isAVersionOf(list.method()))
            .sorted(
                Comparator.comparing((Validation validation) -> sameGallery(validation, list))
                    .thenComparingLong(Validation::id)
                    .reversed())
            .toList();
    return tried.stream()
        .filter(validation -> misfit(validation, list, kinds, basis).isEmpty())
        .findFirst()
        .map(
            validation ->
                new ValidationVerdict(
                    validation,
                    above(validation, list),
                    searched,
                    "",
                    warnings(validation, list, kinds)))
        .orElseGet(
            () ->
                new ValidationVerdict(
                    null,
                    0,
                    searched,
                    tried.isEmpty()
                        ? lapsed(list, stored)
                        : misfit(tried.getFirst(), list, kinds, basis),
                    List.of()));
  }

  /** A validation speaks for two samples alone only if its scores did not depend on any gallery. */
  public static ValidationVerdict ofPair(
      CandidateList pair, List<ProbeKind> kinds, ScoreBasis basis, List<Validation> stored) {
    boolean usualReference =
        kinds.stream()
            .skip(1)
            .allMatch(
                kind -> kind.modality() == kind.modality().reference() && kind != ProbeKind.VIDEO);
    return stored.reversed().stream()
        .filter(
            validation ->
                basis == ScoreBasis.PAIR
                    && usualReference
                    && validation.method().isAVersionOf(pair.method())
                    && validation.method().version() == pair.method().version()
                    && validation.kind().speaksFor(kinds.getFirst())
                    && validation.synthetic() == pair.synthetic())
        .findFirst()
        .map(
            validation ->
                new ValidationVerdict(
                    validation,
                    0,
                    1,
                    "",
                    warnings(validation, pair, kinds).stream()
                        .filter(warning -> !warning.equals(CHANGED))
                        .toList()))
        .orElseGet(
            () ->
                new ValidationVerdict(
                    null,
                    0,
                    1,
                    "No validation applies to a pair like this, so the score has no likelihood ratio and says little by itself.",
                    List.of()));
  }

  /**
   * Why a list's score has no likelihood ratio, or else the ratio. A calibration speaks only for
   * searches like its own.
   */
  public String ratioInWords(CandidateList list, float score) {
    boolean alike =
        validation != null
            && list.probes().size() == 1
            && validation.synthetic() == list.synthetic();
    return likelihoodRatio(score)
        .filter(_ -> alike)
        .orElse(
            "None is given: there is no calibration for a "
                + (list.oneToOne() ? "pair" : "search")
                + " like this one.");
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
      case NOT_VALIDATED -> searched == 0 ? "Nobody was compared" : "Not validated";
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
      return why.isEmpty()
          ? "This method's error rates on the lab's own data are unknown, so no score can be said to stand out."
          : why;
    }
    Validation.Threshold threshold = validation.threshold();
    return ("Validated among %s people: the right person came first in %s of searches%s."
            + " In about %s of searches for people not enrolled (95%% interval up to %s), a stranger"
            + " reaches the threshold of %s.")
        .formatted(
            Unit.COUNT.format(validation.people()),
            Unit.RATE.format(validation.first().rate()),
            validation.listsAreShorterThanTheGallery()
                ? ", and in the top 50 in " + Unit.RATE.format(validation.listed().rate())
                : "",
            Unit.RATE.format(threshold.alertRate()),
            Unit.RATE.format(threshold.alerts().high()),
            Unit.NUMBER.format(threshold.score()));
  }

  /** A score's bounded likelihood ratio in words, with both propositions and the gallery's size. */
  public Optional<String> likelihoodRatio(float score) {
    Validation.Evidence evidence = validation == null ? null : validation.evidence();
    if (evidence == null || warnings.contains(FAULTY_PROBE)) {
      return Optional.empty();
    }
    Calibration calibration = evidence.calibration();
    double log10 = calibration.log10Ratio(score);
    String same = "the probe and this candidate are one person";
    String other = "they are two people like those of the validation";
    return Optional.of(
        "This score is about %s times as probable if %s as if %s%s. %s ratio is not the odds that it is the right one."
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
                searched == 1
                    ? "The"
                    : "This candidate was picked from "
                        + Unit.COUNT.format(searched)
                        + " people, and the"));
  }

  /** Why a validation of the list's method says nothing about this search; empty if it does. */
  private static String misfit(
      Validation validation, CandidateList list, List<ProbeKind> kinds, ScoreBasis basis) {
    String so = ", so no score can be said to stand out.";
    if (validation.method().version() != list.method().version()) {
      return "Version %s of this method's algorithm was validated, and this search used version %s%s"
          .formatted(validation.method().version(), list.method().version(), so);
    }
    for (ProbeKind kind : kinds) {
      if (!validation.kind().speaksFor(kind)) {
        return "The method was validated on another kind of probe (%s) than this one (%s)%s"
            .formatted(validation.kind().label(), kind.label(), so);
      }
    }
    if ((basis != ScoreBasis.PAIR || list.method().model() == null)
        && !sameGallery(validation, list)) {
      return "This method's scores depend on the gallery, and it was not validated on this one"
          + so;
    }
    if (basis == ScoreBasis.COMPARED && list.gallery().filteredOut() > 0) {
      return "This method's scores depend on who is compared, and the filter changed that" + so;
    }
    double growth = (double) list.gallery().people() / validation.people();
    if (basis != ScoreBasis.PAIR && Math.max(growth, 1 / growth) > ALIKE_IN_SIZE) {
      return "This method's scores depend on the gallery, which has %s people and was validated with %s%s"
          .formatted(
              Unit.COUNT.format(list.gallery().people()),
              Unit.COUNT.format(validation.people()),
              so);
    }
    return "";
  }

  /**
   * An erasure retires a model, and a new network changes the method, with no word to the analyst.
   */
  private static String lapsed(CandidateList list, List<Validation> stored) {
    return stored.stream()
            .map(Validation::method)
            .anyMatch(
                method ->
                    method.modality() == list.method().modality()
                        && method.name().equals(list.method().name()))
        ? "This method was validated with another model, other networks or other settings than this search used, so no score can be said to stand out."
        : "";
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

  private static List<String> warnings(
      Validation validation, CandidateList list, List<ProbeKind> kinds) {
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
      warnings.add(CHANGED);
    }
    if (list.probes().size() > 1) {
      warnings.add("Several probes were searched as one; the validation measured single probes.");
    }
    if (ListNotes.doubtsAProbe(list)) {
      warnings.add(FAULTY_PROBE);
    }
    if (kinds.contains(ProbeKind.SKETCH)) {
      warnings.add(
          "The kind of sketch is not stated. If it was drawn from memory, these error rates do not hold.");
    }
    if (validation.synthetic()) {
      warnings.add("The validation used synthetic people, and says nothing about real ones.");
    }
    return warnings;
  }
}
