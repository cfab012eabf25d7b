package tragus.cli.evaluate;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.Experiments;
import tragus.evaluation.experiments.FaceStudy;
import tragus.evaluation.metrics.Findings;

@Command(
    name = "face-paper",
    header = "Redo the experiments of Klare and Jain (2013) on your pairs.",
    footer = {
      "  tragus evaluate face-paper cufs.csv --probe sketch --out results",
      "  tragus evaluate face-paper pairs.csv --probe thermal --study kernels"
    })
final class FacePaperCommand extends MeasuringCommand {
  @Mixin FaceOptions faces = new FaceOptions();

  @Option(
      names = "--study",
      paramLabel = "S",
      split = ",",
      description = "methods, features, prototypes, kernels or untrained. Default: all.")
  private List<FaceStudy> studies = new ArrayList<>();

  @Option(names = "--preset", paramLabel = "P", description = "paper (the default here) or tuned.")
  private Preset preset = Preset.PAPER;

  @Mixin ComparisonMixin comparison = new ComparisonMixin();

  @Override
  Findings measure(Progress progress) {
    return comparison.measure(
        faces.entries(),
        () ->
            Experiments.ofFacePaper(
                studies.isEmpty() ? List.of(FaceStudy.values()) : studies,
                faces.request(preset, 0),
                progress),
        progress);
  }
}
