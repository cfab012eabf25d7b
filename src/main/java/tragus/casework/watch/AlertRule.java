package tragus.casework.watch;

import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import tragus.evaluation.validation.Validation;
import tragus.evaluation.validation.ValidationVerdict;
import tragus.gallery.Arrivals;
import tragus.recognition.Scores;
import tragus.recognition.installed.Methods;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.SearchedProbe;

/**
 * When a later enrolment raises an alert on one search: they outrank everyone whom that search
 * compared, or they reach the threshold of a validation that applies to it.
 */
record AlertRule(CandidateList list, @Nullable Validation validation) {
  static AlertRule of(CandidateList list, List<Validation> validations) {
    return new AlertRule(
        list,
        ValidationVerdict.of(
                list,
                list.probes().stream().map(SearchedProbe::kind).toList(),
                Methods.matchers(list.method().modality()).basis(list.method()),
                validations)
            .validation());
  }

  /** A threshold means nothing under another method or version. */
  float threshold(Method used) {
    return validation == null || !used.equals(list.method())
        ? Float.POSITIVE_INFINITY
        : validation.threshold().score();
  }

  /** The people whose best image came in one of some revisions, and who meet the rule. */
  BitSet raising(Scores scores, Arrivals arrivals, LongPredicate revisions, Method used) {
    float[] ofPerson = scores.ofPerson();
    float leader = Float.NEGATIVE_INFINITY;
    for (int person = 0; person < ofPerson.length; person++) {
      if (ofPerson[person] > leader
          && arrivals.revisionOfSlot()[scores.bestRow()[person]] <= list.gallery().revision()) {
        leader = ofPerson[person];
      }
    }
    var raising = new BitSet();
    float threshold = threshold(used);
    for (int slot : arrivals.slots()) {
      int person = arrivals.roster().personOfSlot()[slot];
      if (revisions.test(arrivals.revisionOfSlot()[slot])
          && scores.bestRow()[person] == slot
          && (ofPerson[person] > leader || ofPerson[person] >= threshold)) {
        raising.set(person);
      }
    }
    return raising;
  }

  /**
   * The alerts to expect from so many strangers who are like the rest of the gallery. One of them
   * heads a list of n others once in n + 1 times. A filter drops as large a share of them as it did
   * of the gallery, so it changes nothing. Someone may meet both rules, so this errs on the high
   * side.
   */
  double byChance(int newcomers) {
    double heading = 1.0 / (list.gallery().people() + 1);
    double passing =
        validation == null ? 0 : validation.threshold().alertRate() / validation.people();
    return newcomers * Math.min(1, heading + passing);
  }
}
