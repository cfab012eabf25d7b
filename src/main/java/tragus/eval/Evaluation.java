package tragus.eval;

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
    List<Rejection> rejected) {}
