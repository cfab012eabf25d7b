package tragus.eval;

import java.util.List;
import java.util.Map;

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
   */
  public record Probe(String subject, String path, Map<String, String> fields, float[] scores) {}
}
