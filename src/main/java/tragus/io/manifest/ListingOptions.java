package tragus.io.manifest;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;

/**
 * What the user says about a manifest or folder.
 *
 * @param modality picks the rows of that modality, and declares it for those that name none
 * @param hints for range files whose row does not say
 */
public record ListingOptions(@Nullable Modality modality, FileHints hints, Charset encoding) {
  public static final ListingOptions DEFAULT = in(StandardCharsets.UTF_8);

  public static ListingOptions in(Charset encoding) {
    return new ListingOptions(null, FileHints.NONE, encoding);
  }

  public ListingOptions picking(@Nullable Modality picked) {
    return new ListingOptions(picked, hints, encoding);
  }

  boolean picks(Modality named) {
    return modality == null || modality == named;
  }

  /** A file that names no modality: the declared one, or else an ear or a photo by its kind. */
  Source source(Path file) {
    return new Source(file, modality != null ? modality : FileKind.modalityOf(file), null, hints);
  }
}
