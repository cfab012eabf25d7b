package tragus.evaluation.metrics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;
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

  /** Adds another's runs, tables, rejections and setup, leaving out what is here already. */
  public Evaluation and(Evaluation other) {
    var both = new LinkedHashMap<>(setup);
    other.setup.forEach(
        (label, value) ->
            both.merge(
                label, value, (old, added) -> old.contains(added) ? old : old + "; " + added));
    List<String> methods = runs.stream().map(Run::method).toList();
    return new Evaluation(
        title,
        both,
        Stream.concat(
                runs.stream(), other.runs.stream().filter(run -> !methods.contains(run.method())))
            .toList(),
        Stream.concat(tables.stream(), other.tables.stream()).toList(),
        Stream.concat(rejected.stream(), other.rejected.stream()).distinct().toList());
  }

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
