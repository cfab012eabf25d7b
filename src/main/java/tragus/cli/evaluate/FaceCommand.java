package tragus.cli.evaluate;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.cli.base.Numbers;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.Experiments;
import tragus.evaluation.experiments.FaceExperiment;
import tragus.evaluation.metrics.Findings;

@Command(
    name = "face",
    header = "Train on two thirds of the subjects and test on the rest.",
    footer = {
      "  tragus evaluate face pairs.csv --probe sketch --distractors mugshots.csv",
      "  tragus evaluate face pairs.csv --probe nir --method p-rs,direct --out results",
      "  tragus evaluate face pairs.csv --probe sketch --unenrolled 0.3 --by sex"
    })
final class FaceCommand extends MeasuringCommand {
  @Mixin FaceOptions faces = new FaceOptions();

  @Option(
      names = "--method",
      paramLabel = "M",
      split = ",",
      description = "p-rs, d-rs, fused or direct; several share the charts. Default: the best.")
  private List<String> methods = new ArrayList<>();

  @Option(names = "--preset", paramLabel = "P", description = "paper or tuned (the default).")
  private Preset preset = Preset.TUNED;

  @Option(
      names = "--unenrolled",
      converter = Numbers.Share.class,
      paramLabel = "SHARE",
      description = "Keep this share of the test subjects, such as 0.3, out of the gallery.")
  private double unenrolled;

  @Mixin ComparisonMixin comparison = new ComparisonMixin();

  @Override
  Findings measure(Progress progress) {
    List<String> named = chosen("--method", methods, FaceExperiment.methods());
    return comparison.measure(
        faces.entries(),
        () -> Experiments.ofFaces(named, faces.request(preset, unenrolled), progress),
        progress);
  }
}
