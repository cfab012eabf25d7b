package tragus.evaluation.experiments;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.ProbeOutcome;
import tragus.evaluation.metrics.Ratios;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.ScoreTable;
import tragus.evaluation.metrics.Unit;
import tragus.evaluation.scores.RatioFile;
import tragus.evaluation.scores.ScoreFile;

/** What other systems have written, as evaluations. */
public final class ScoreExperiment {
  private ScoreExperiment() {}

  /** A run for each file, named after it. The mask, if any, is the first file's. */
  public static Evaluation run(
      List<Path> files, @Nullable Path mask, Charset encoding, Progress progress) {
    var setup = new LinkedHashMap<String, String>();
    List<Run> runs = new ArrayList<>();
    List<Rejection> rejected = new ArrayList<>();
    for (Path file : files) {
      ScoreFile read = ScoreFile.read(file, runs.isEmpty() ? mask : null, encoding, progress);
      boolean namesake = files.stream().filter(other -> name(other).equals(name(file))).count() > 1;
      String name = namesake ? file.toString() : name(file);
      setup.put(name, read.format() + gaps(read.table()));
      runs.add(new Run(name, List.of(read.table()), Double.NaN));
      rejected.addAll(read.rejected());
    }
    return new Evaluation("Scores from files", setup, runs, List.of(), rejected);
  }

  /** Two columns of log10 likelihood ratios, as they are. */
  public static Findings ofRatios(Path same, Path different, Charset encoding) {
    RatioFile ofSame = RatioFile.read(same, encoding);
    RatioFile ofDifferent = RatioFile.read(different, encoding);
    var setup = new LinkedHashMap<String, String>();
    setup.put("Same source", same + ", " + ofSame.log10Ratios().length + " ratios");
    setup.put("Different sources", different + ", " + ofDifferent.log10Ratios().length + " ratios");
    List<Rejection> rejected =
        Stream.concat(ofSame.rejected().stream(), ofDifferent.rejected().stream()).toList();
    return new Findings(
        new Evaluation("Likelihood ratios from files", setup, List.of(), List.of(), rejected),
        List.of(),
        new Ratios(ofSame.log10Ratios(), ofDifferent.log10Ratios()),
        List.of());
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  /** A file that compares each probe with only some people gives ranks that look too good. */
  private static String gaps(ScoreTable table) {
    List<ProbeOutcome> compared = table.outcomes().stream().filter(o -> !o.failed()).toList();
    long scored = compared.stream().mapToLong(o -> o.strangers() + (o.hasMate() ? 1 : 0)).sum();
    double share = (double) scored / compared.size() / table.people().size();
    return share < 1
        ? "; it scores " + Unit.RATE.format(share) + " of the pairs, and ranks count only those"
        : "";
  }
}
