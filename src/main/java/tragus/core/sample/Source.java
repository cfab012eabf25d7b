package tragus.core.sample;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file to be read as a sample, with what the user knows about it.
 *
 * @param landmarks null if they are to be located
 */
public record Source(Path path, Modality modality, @Nullable Landmarks landmarks, FileHints hints) {
  public static Source of(Path path, Modality modality) {
    return new Source(path, modality, null, FileHints.NONE);
  }

  public Source withLandmarks(@Nullable Landmarks placed) {
    return new Source(path, modality, placed, hints);
  }

  public Source withHints(FileHints said) {
    return new Source(path, modality, landmarks, said);
  }
}
