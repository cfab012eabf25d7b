package tragus.cli.evaluate;

import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.ListingMixin;
import tragus.core.Batch;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;

/** The data of an ear experiment. */
final class EarOptions {
  @Parameters(
      paramLabel = "MANIFEST",
      description = "The scans: a manifest, or a folder with UND names or a subfolder a subject.")
  private Path manifest = Path.of("");

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the enrolled scans. Default: 1.")
  long seed = 1;

  @Mixin ListingMixin listing = new ListingMixin();

  Batch<Entry> scans() {
    return Listing.of(manifest, listing.options(Modality.EAR));
  }
}
