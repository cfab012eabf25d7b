package tragus.evaluation.validation;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.evaluation.metrics.Calibration;
import tragus.evaluation.metrics.Curve;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.Measures;
import tragus.evaluation.metrics.ProbeOutcome;
import tragus.evaluation.metrics.Proportion;
import tragus.evaluation.metrics.Ratios;
import tragus.evaluation.metrics.Roc;
import tragus.evaluation.metrics.ScoreTable;
import tragus.evaluation.metrics.Unit;
import tragus.records.people.Gallery;
import tragus.records.searches.Method;
import tragus.records.searches.ProbeKind;

/**
 * The error rates that a lab measured for one method on its own data. It names nobody.
 *
 * @param kind the probes', for which alone it speaks
 * @param gallery the one that was searched, as it then was; a method with no model needs one
 * @param data the name of the manifest
 * @param people how many were searched
 * @param failed probes that could not be used, or whose mate could not; they count as misses
 * @param cmc from rank 1
 */
public record Validation(
    @JsonProperty("id") long id,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("method") Method method,
    @JsonProperty("kind") ProbeKind kind,
    @JsonProperty("gallery") @Nullable Gallery gallery,
    @JsonProperty("data") String data,
    @JsonProperty("synthetic") boolean synthetic,
    @JsonProperty("people") int people,
    @JsonProperty("failed") int failed,
    @JsonProperty("first") Proportion first,
    @JsonProperty("listed") Proportion listed,
    @JsonProperty("cmc") Curve cmc,
    @JsonProperty("threshold") Threshold threshold,
    @JsonProperty("evidence") @Nullable Evidence evidence) {
  public Validation {
    kind = Objects.requireNonNullElse(kind, ProbeKind.of(method.modality()));
  }

  /**
   * The score from which a candidate stands out.
   *
   * @param alerts searches for people who are not enrolled in which somebody reached it
   * @param found searches for enrolled people in which they came first and reached it
   */
  public record Threshold(
      @JsonProperty("score") float score,
      @JsonProperty("alerts") Proportion alerts,
      @JsonProperty("found") Proportion found) {
    /**
     * The lowest score at which no more than this share of future strangers should raise an alert.
     */
    public static Threshold of(List<ProbeOutcome> outcomes, double alertRate) {
      Roc searches = Roc.ofSearches(outcomes);
      if (!searches.isMeasured()) {
        throw new Problem(
            Problem.Code.NOT_ENOUGH_DATA,
            "No probe could be compared with the gallery, so nothing was validated.");
      }
      float score = searches.thresholdForNew(alertRate);
      return new Threshold(score, searches.strangersAccepted(score), searches.matesAccepted(score));
    }

    /**
     * The chance that a new stranger reaches it, if k of n measured ones did: (k + 1) / (n + 1).
     */
    public double alertRate() {
      return (alerts.count() + 1.0) / (alerts.trials() + 1);
    }

    public SequencedMap<String, String> facts() {
      var facts = new LinkedHashMap<String, String>();
      facts.put("Threshold", Unit.NUMBER.format(score));
      facts.put(
          "Alerts for people not enrolled",
          String.format(
              Locale.ROOT,
              "%s expected (%,d of %,d measured; 95%% interval %s to %s)",
              Unit.RATE.format(alertRate()),
              alerts.count(),
              alerts.trials(),
              Unit.RATE.format(alerts.low()),
              Unit.RATE.format(alerts.high())));
      facts.put("Right person first and standing out", found.inWords());
      return facts;
    }
  }

  /** The calibration on all the subjects, and its cost where it was tried on held-out ones. */
  public record Evidence(
      @JsonProperty("calibration") Calibration calibration,
      @JsonProperty("cllr") double cllr,
      @JsonProperty("minimum_cllr") double minimumCllr) {
    /** None where there were too few people to try a calibration. */
    public static @Nullable Evidence of(Findings findings) {
      Ratios tried = findings.ratios();
      if (tried == null) {
        return null;
      }
      ScoreTable table = findings.evaluation().runs().getFirst().splits().getFirst();
      Roc scores = Roc.of(table.outcomes().stream().filter(ProbeOutcome::hasMate).toList());
      return new Evidence(Calibration.fit(scores), tried.cllr(), tried.minimumCllr());
    }
  }

  /** Where everybody is in the top 50, being there says nothing and is not stated. */
  boolean listsAreShorterThanTheGallery() {
    return people > Measures.LIST;
  }

  /** What the candidate screen and the report state. */
  public SequencedMap<String, String> facts() {
    var facts = new LinkedHashMap<String, String>();
    facts.put(
        "Validated", made.toLocalDate() + " on " + data + (synthetic ? " (synthetic data)" : ""));
    facts.put("Probes", kind.label());
    facts.put("Gallery size", Unit.COUNT.format(people) + " people");
    facts.put("Right person first", first.inWords());
    if (listsAreShorterThanTheGallery()) {
      facts.put("Right person in the top 50", listed.inWords());
    }
    facts.putAll(threshold.facts());
    return facts;
  }
}
