package tragus.cli.evaluate;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.core.Batch;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.EarStudy;
import tragus.evaluation.experiments.Experiments;
import tragus.evaluation.metrics.Findings;
import tragus.io.manifest.Entry;

@Command(
    name = "ear-paper",
    header = "Redo the experiments of Zhang, Li, Li and Yang (2016) on your scans.",
    description = "They use the people with more than 6, 8, 10 and 12 scans.",
    footer = {
      "  tragus evaluate ear-paper und-j2 --out results",
      "  tragus evaluate ear-paper scans.csv --study misalignment"
    })
final class EarPaperCommand extends MeasuringCommand {
  @Option(
      names = "--study",
      paramLabel = "S",
      split = ",",
      description = "classifiers, features or misalignment. Default: all.")
  private List<EarStudy> studies = new ArrayList<>();

  @Option(names = "--preset", paramLabel = "P", description = "paper (the default here) or tuned.")
  private Preset preset = Preset.PAPER;

  @Mixin EarOptions ears = new EarOptions();
  @Mixin ComparisonMixin comparison = new ComparisonMixin();

  @Override
  Findings measure(Progress progress) {
    Batch<Entry> scans = ears.scans();
    return comparison.measure(
        scans.done(),
        () ->
            Experiments.ofEarPaper(
                studies.isEmpty() ? List.of(EarStudy.values()) : studies,
                scans,
                preset,
                ears.seed,
                progress),
        progress);
  }
}
