package tragus.cli.base;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.core.sample.Modality;
import tragus.io.manifest.ListingOptions;

/** The options of every command that reads a manifest or a folder. */
public final class ListingMixin {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      order = 800,
      description = "The manifest's text encoding, such as windows-1252. Default: UTF-8.")
  private Charset encoding = StandardCharsets.UTF_8;

  @Mixin FileHintsMixin scans = new FileHintsMixin();

  public ListingOptions options(@Nullable Modality modality) {
    return new ListingOptions(modality, scans.hints(), encoding);
  }
}
