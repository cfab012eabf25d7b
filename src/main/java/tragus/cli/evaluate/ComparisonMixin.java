package tragus.cli.evaluate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Option;
import tragus.core.Progress;
import tragus.evaluation.experiments.Experiments;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.Findings;
import tragus.io.manifest.Entry;

/** The options that add to an experiment on a manifest: groups of probes, and other systems. */
final class ComparisonMixin {
  @Option(
      names = "--by",
      paramLabel = "COLUMN",
      order = 700,
      description = "Break the results down by this column of the manifest. May be repeated.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--beside",
      paramLabel = "FILE",
      order = 701,
      description =
          "Draw another system's Bob or OpenBR scores on the same charts. May be repeated.")
  private List<Path> others = new ArrayList<>();

  Findings measure(List<Entry> entries, Supplier<Evaluation> experiment, Progress progress) {
    return Experiments.measured(entries, experiment, columns, others, progress);
  }
}
