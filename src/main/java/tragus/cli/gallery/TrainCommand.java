package tragus.cli.gallery;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ListingMixin;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.lab.Lab;
import tragus.models.Training;
import tragus.recognition.method.Trainer;
import tragus.records.people.Model;

@Command(
    name = "train",
    description = {
      "Learn a face model from pairs of a photo and a probe image.",
      "The newest model becomes the default for its modality. Photos of people with no probe image help too, and the largest gallery gives some if there are few. A model carries over badly to another artist or camera: validate it on your own pairs."
    },
    footer = {
      "  tragus train pairs.csv --probe sketch",
      "  tragus train pairs.csv --probe thermal --name flir-2026",
      "  tragus train pairs.csv --probe sketch --preset paper --method p-rs"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class TrainCommand extends LabCommand {
  @Parameters(paramLabel = "MANIFEST", description = "A CSV with subject, modality and path.")
  private Path manifest;

  @Option(
      names = "--probe",
      required = true,
      paramLabel = "MODALITY",
      description = "sketch, thermal, nir or photo.")
  private Modality probe;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What to call the model. Default: the modality and a number.")
  private @Nullable String name;

  @Option(
      names = "--method",
      paramLabel = "M",
      description = "p-rs, d-rs or fused. Default: all that the preset offers.")
  private @Nullable String method;

  @Option(names = "--preset", paramLabel = "P", description = "paper or tuned. Default: tuned.")
  private Preset preset = Preset.TUNED;

  @Option(
      names = "--embedder",
      paramLabel = "FILE",
      description =
          "An ONNX face embedder for this model alone, described by FILE.json beside it. Default: the workspace's.")
  private @Nullable Path embedder;

  @Mixin ListingMixin listing = new ListingMixin();

  private record Printed(
      String model,
      String sha256,
      Modality modality,
      Preset preset,
      List<String> methods,
      int subjects,
      boolean synthetic,
      List<Rejection> rejected) {}

  @Override
  protected boolean startsWorkspaces() {
    return true;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    requireMethod(method, probe);
    Batch<Entry> entries = Listing.of(manifest, listing.options(null));
    Training.Trained trained;
    try {
      trained =
          lab.training()
              .train(
                  entries.done(),
                  new Trainer.Request(probe, name, method, preset, embedder),
                  progress);
    } catch (Problem problem) {
      throw problem.in(manifest).after(entries.rejected());
    }
    Model model = trained.model();
    List<Rejection> rejected =
        Stream.concat(entries.rejected().stream(), trained.rejected().stream()).toList();
    String text =
        "Trained \""
            + model.name()
            + "\" on "
            + model.learnedFrom()
            + " ("
            + (model.synthetic() ? "synthetic; " : "")
            + String.join(", ", model.methods())
            + "; preset "
            + preset.spelling()
            + ").\nIt is now the default for "
            + probe.spelling()
            + " probes, and is not validated.";
    return CommandResult.of(
            new Printed(
                model.name(),
                model.sha256(),
                probe,
                preset,
                model.methods(),
                model.subjects(),
                model.synthetic(),
                rejected),
            text)
        .rejecting(rejected, true);
  }
}
