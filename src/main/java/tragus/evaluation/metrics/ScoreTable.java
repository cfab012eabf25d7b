package tragus.evaluation.metrics;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tragus.core.Problem;

/**
 * Every probe of one split against every person of its gallery.
 *
 * @param people the gallery's subjects, those who failed to enrol included
 */
public record ScoreTable(List<String> people, List<Probe> probes) {
  /**
   * One probe's row. Its mate is the person with its subject, who may not be in the gallery.
   *
   * @param fields the probe's other manifest columns
   * @param scores one for each person, higher being more alike; NaN where none was computed, which
   *     is everywhere for a probe that failed
   * @param repeated whether another row is of the same file, which is searched here without its
   *     mate
   */
  public record Probe(
      String subject, String path, Map<String, String> fields, float[] scores, boolean repeated) {
    public Probe(String subject, String path, Map<String, String> fields, float[] scores) {
      this(subject, path, fields, scores, false);
    }

    /** The row of a probe that could not be read or compared. */
    public static Probe failed(
        String subject, String path, Map<String, String> fields, int people) {
      float[] scores = new float[people];
      Arrays.fill(scores, Float.NaN);
      return new Probe(subject, path, fields, scores);
    }
  }

  /** Refuses a table too large to hold and sort in memory, naming the file that asks for it. */
  public static void requireRoom(long probes, long people, Object file) {
    if (probes * people > 100_000_000) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          "%s: %s probes by %s people are more than the 100 million comparisons that can be measured at once. Use fewer probes."
              .formatted(
                  file, Unit.COUNT.format((double) probes), Unit.COUNT.format((double) people)));
    }
  }

  /** How each probe fared, in the order of the probes. */
  public List<ProbeOutcome> outcomes() {
    Map<String, Integer> columns = new HashMap<>();
    for (int person = 0; person < people.size(); person++) {
      columns.put(people.get(person), person);
    }
    return probes.stream()
        .map(
            probe ->
                ProbeOutcome.of(probe, columns.getOrDefault(probe.subject(), ProbeOutcome.NO_MATE)))
        .toList();
  }

  /** The share of the probes with a mate that have it at this rank or better. */
  public double hitRate(int rank) {
    return ProbeOutcome.hits(outcomes(), rank).rate();
  }
}
