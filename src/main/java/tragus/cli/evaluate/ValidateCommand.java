package tragus.cli.evaluate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.ExaminerMixin;
import tragus.cli.base.ListingMixin;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.validation.Validation;
import tragus.evaluation.validation.Validations;
import tragus.lab.Lab;
import tragus.records.searches.ProbeKind;

/** {@code tragus validate}. */
@Command(
    name = "validate",
    header = "Measure a model or a gallery on the lab's own people, and keep the result.",
    description =
        "Later searches by the same method state its hit rate and threshold. People in the manifest"
            + " who are not enrolled join the gallery for the validation only.",
    footer = {
      "  tragus validate held-out.csv --modality sketch --gallery mugshots --out results",
      "  tragus validate second-scans.csv --modality ear --gallery ears --alert-rate 0.01"
    })
public final class ValidateCommand extends MeasuringCommand {
  @Parameters(
      paramLabel = "MANIFEST",
      description = "Probes of known people, whom the model was not trained on.")
  private Path manifest = Path.of("");

  @Option(
      names = {"--modality", "--probe"},
      required = true,
      paramLabel = "MODALITY",
      description = "The probes': sketch, thermal, nir, photo or ear.")
  private Modality modality = Modality.SKETCH;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description =
          "What the probes are: viewed-sketch, memory-sketch or composite, or video for frames that were saved as pictures. The result speaks for that kind alone.")
  private @Nullable ProbeKind kind;

  @Option(
      names = "--any-side",
      description = "Validate searches that compare a left ear with right ones too.")
  private boolean anySide;

  @Option(
      names = "--gallery",
      paramLabel = "NAME",
      description =
          "The gallery to search among. Needed for ears, for direct and for the paper preset.")
  private @Nullable String gallery;

  @Option(names = "--model", paramLabel = "NAME", description = "Default: the modality's newest.")
  private @Nullable String model;

  @Option(names = "--method", paramLabel = "M", description = "Default: what a search would use.")
  private @Nullable String method;

  @Option(names = "--preset", paramLabel = "P", description = "paper or tuned, as in a search.")
  private @Nullable Preset preset;

  @Option(
      names = "--alert-rate",
      paramLabel = "SHARE",
      description =
          "Sets the threshold: the share of searches for unenrolled people in which somebody may"
              + " stand out. Default: 0.05.")
  private double alertRate = Findings.USUAL_ALERT_RATE;

  @Option(
      names = "--by",
      paramLabel = "COLUMN",
      description = "Break the results down by this column of the manifest. May be repeated.")
  private List<String> columns = new ArrayList<>();

  @Mixin ExaminerMixin examiner = new ExaminerMixin();

  @Mixin ListingMixin listing = new ListingMixin();

  private final Map<String, Object> kept = new LinkedHashMap<>();

  @Override
  Findings measure(Progress progress) {
    requireMethod(method, modality);

    var request =
        new Validations.Request(
            manifest,
            Validations.listing(manifest, listing.options(null), modality),
            modality,
            kind,
            gallery,
            model,
            method,
            preset,
            anySide,
            alertRate,
            columns);
    try (Lab lab = workspace().open()) {
      examiner.named().ifPresent(lab::actAs);
      Validations.Validated done = lab.validations().validate(request, progress);
      Validation.Threshold threshold = done.validation().threshold();
      kept.put("validation", done.validation().id());
      kept.put("threshold", threshold.score());
      kept.put("alert_rate", threshold.alertRate());
      kept.put("alert_interval", FindingsJson.interval(threshold.alerts()));
      kept.put("found_rate", threshold.found().rate());
      return done.findings();
    }
  }

  @Override
  Map<String, Object> moreJson() {
    return kept;
  }
}
