package tragus.evaluation.metrics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Score tables for tests. */
public final class ScoreTables {
  private ScoreTables() {}

  /** Probe i shows person i, who is not enrolled if the rows are too short to reach them. */
  public static ScoreTable of(float[]... rows) {
    return new ScoreTable(
        IntStream.range(0, rows[0].length).mapToObj(i -> "p" + i).toList(),
        IntStream.range(0, rows.length)
            .mapToObj(
                i ->
                    new ScoreTable.Probe(
                        "p" + i, i + ".png", Map.of("sex", i % 2 == 0 ? "F" : "M"), rows[i]))
            .toList());
  }

  /** Standard normal scores, with those of the mates raised by the separation. */
  public static ScoreTable normal(int probes, int people, double separation, long seed) {
    var random = new Random(seed);
    List<float[]> rows = new ArrayList<>();
    for (int probe = 0; probe < probes; probe++) {
      float[] row = new float[people];
      for (int person = 0; person < people; person++) {
        row[person] = (float) (random.nextGaussian() + (person == probe ? separation : 0));
      }
      rows.add(row);
    }
    return of(rows.toArray(float[][]::new));
  }
}
