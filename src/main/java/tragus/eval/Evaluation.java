package tragus.eval;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import tragus.core.Rejection;

/**
 * What an experiment found, before it is measured and drawn.
 *
 * @param setup what a reader needs in order to repeat it, as labels and values
 * @param runs the methods to measure and draw, the headline first; a study may have none
 * @param tables a study's own figures
 * @param rejected the files that could not be used
 */
public record Evaluation(
    String title,
    SequencedMap<String, String> setup,
    List<Run> runs,
    List<ResultTable> tables,
    List<Rejection> rejected) {
  private static final String SYNTHETIC = "Synthetic data";

  /** The same, marked as measured on invented people. */
  public Evaluation markedSynthetic() {
    var marked = new LinkedHashMap<>(setup);
    marked.put(SYNTHETIC, "These people are invented. The figures say nothing about real ones.");
    return new Evaluation(title, marked, runs, tables, rejected);
  }

  public boolean isSynthetic() {
    return setup.containsKey(SYNTHETIC);
  }
}
