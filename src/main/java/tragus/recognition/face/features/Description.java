package tragus.recognition.face.features;

import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Raster;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.embedding.Embeddings;

/**
 * What a preset measures of one face before any training applies, so it serves every model.
 *
 * @param features in half precision
 * @param asProbe null for a face that is described only to be enrolled, and in the paper preset
 */
public record Description(
    MemorySegment features, Embeddings embeddings, @Nullable ProbeFacts asProbe) {
  /** The tuned features of a {@link FaceCrop}, and nothing else. */
  public static Description of(Raster crop) {
    return new Description(Strokes.of(crop), Embeddings.NONE, null);
  }

  /** What only a probe has. */
  public ProbeFacts facts() {
    return Objects.requireNonNull(asProbe, "The face was not described as a probe");
  }

  /** About the memory that it takes. */
  public long bytes() {
    return features.byteSize()
        + (long) Float.BYTES * (embeddings.grey().length + embeddings.colour().length)
        + (asProbe == null
            ? 0
            : asProbe.crops().stream().mapToLong(crop -> crop.bytes().byteSize()).sum());
  }
}
