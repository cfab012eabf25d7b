package tragus.cli.evaluate;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.cli.base.Numbers;
import tragus.core.Batch;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.EarExperiment;
import tragus.evaluation.experiments.Experiments;
import tragus.evaluation.metrics.Findings;
import tragus.io.manifest.Entry;

@Command(
    name = "ear",
    header = "Enrol some scans of each subject and search with the rest.",
    footer = {
      "  tragus evaluate ear scans.csv --gallery-scans 1 --out results",
      "  tragus evaluate ear und-j2 --gallery-scans 6 --preset paper --method lc-ksvd,src",
      "  tragus evaluate ear scans.csv --gallery-scans 1 --unenrolled 0.3"
    })
final class EarCommand extends MeasuringCommand {
  @Option(
      names = "--gallery-scans",
      converter = Numbers.Count.class,
      required = true,
      paramLabel = "N",
      description = "How many scans of each subject to enrol.")
  private int galleryScans;

  @Option(
      names = "--method",
      paramLabel = "M",
      split = ",",
      description =
          "lc-ksvd, src, nearest, icp or fused; several share the charts. Default: the best.")
  private List<String> methods = new ArrayList<>();

  @Option(
      names = "--feature",
      paramLabel = "F",
      description =
          "lhst (the default), lbp-8-1, lbp-16-3, lbp-24-5, lbp-multi, compcode, local-pca, mci,"
              + " gci or st.")
  private String feature = "lhst";

  @Option(names = "--preset", paramLabel = "P", description = "paper or tuned (the default).")
  private Preset preset = Preset.TUNED;

  @Option(
      names = "--unenrolled",
      converter = Numbers.Share.class,
      paramLabel = "SHARE",
      description = "Keep this share of the subjects, such as 0.3, out of the gallery.")
  private double unenrolled;

  @Mixin EarOptions ears = new EarOptions();
  @Mixin ComparisonMixin comparison = new ComparisonMixin();

  @Override
  Findings measure(Progress progress) {
    List<String> named = chosen("--method", methods, EarExperiment.methods());
    String described = chosen("--feature", List.of(feature), EarExperiment.features()).getFirst();
    Batch<Entry> scans = ears.scans();
    return comparison.measure(
        scans.done(),
        () ->
            Experiments.ofEars(
                named,
                new EarExperiment.Request(
                    scans, galleryScans, null, described, preset, ears.seed, unenrolled),
                progress),
        progress);
  }
}
