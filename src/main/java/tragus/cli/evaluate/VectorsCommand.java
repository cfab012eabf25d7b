package tragus.cli.evaluate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.cli.base.Numbers;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.Experiments;
import tragus.evaluation.experiments.VectorExperiment;
import tragus.evaluation.metrics.Findings;

@Command(
    name = "vectors",
    header = "Run the ear classifiers on ready feature vectors.",
    footer = {
      "  tragus evaluate vectors --gallery gallery.csv --probes probes.csv \\",
      "      --scale 0.01 --preset paper --method lc-ksvd,src,nearest"
    })
final class VectorsCommand extends MeasuringCommand {
  @Option(
      names = "--gallery",
      required = true,
      paramLabel = "CSV",
      description = "The enrolled vectors: on each row the class, then the values.")
  private Path gallery = Path.of("");

  @Option(
      names = "--probes",
      required = true,
      paramLabel = "CSV",
      description = "The probes, alike.")
  private Path probes = Path.of("");

  @Option(
      names = "--scale",
      converter = Numbers.Positive.class,
      paramLabel = "X",
      description = "Multiplies every value. Default: 0.01, for counts in blocks of 100 pixels.")
  private double scale = 0.01;

  @Option(
      names = "--method",
      paramLabel = "M",
      split = ",",
      description = "The ear methods that need no surface, such as lc-ksvd, src and nearest.")
  private List<String> methods = new ArrayList<>();

  @Option(names = "--preset", paramLabel = "P", description = "paper or tuned (the default).")
  private Preset preset = Preset.TUNED;

  @Mixin ComparisonMixin comparison = new ComparisonMixin();

  @Override
  Findings measure(Progress progress) {
    List<String> named = chosen("--method", methods, VectorExperiment.methods());
    return comparison.measure(
        List.of(),
        () ->
            Experiments.ofVectors(
                named,
                new VectorExperiment.Request(gallery, probes, scale, null, preset),
                progress),
        progress);
  }
}
