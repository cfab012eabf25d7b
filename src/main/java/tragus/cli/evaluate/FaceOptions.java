package tragus.cli.evaluate;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.ListingMixin;
import tragus.cli.base.Numbers;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.FaceExperiment;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;

/** The data and protocol of a face experiment. */
final class FaceOptions {
  @Parameters(paramLabel = "MANIFEST", description = "The pairs: photos and probes, by subject.")
  private Path manifest = Path.of("");

  @Option(
      names = "--probe",
      required = true,
      paramLabel = "MODALITY",
      description = "sketch, thermal, nir or photo. With photo, a subject's first row is enrolled.")
  private Modality probe = Modality.SKETCH;

  @Option(
      names = "--distractors",
      paramLabel = "MANIFEST",
      description = "Photos of other people, added to the gallery and never trained on.")
  private @Nullable Path distractors;

  @Option(
      names = "--embedder",
      paramLabel = "FILE",
      description = "An ONNX face embedder to fuse in, with FILE.json beside it.")
  private @Nullable Path embedder;

  @Option(
      names = "--splits",
      converter = Numbers.Count.class,
      paramLabel = "N",
      description = "How many random splits. Default: 5.")
  private int splits = 5;

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the splits. Default: 1.")
  private long seed = 1;

  @Option(names = "--locate-eyes", description = "Ignore the given eyes of every image.")
  private boolean locateEyes;

  @Mixin ListingMixin listing = new ListingMixin();

  List<Entry> entries() {
    return Listing.of(manifest, listing.options(null)).done();
  }

  FaceExperiment.Request request(Preset preset, double unenrolled) {
    return new FaceExperiment.Request(
        manifest,
        distractors,
        listing.options(null),
        probe,
        preset,
        null,
        embedder,
        splits,
        seed,
        locateEyes,
        unenrolled);
  }
}
