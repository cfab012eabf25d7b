package tragus.recognition.face.features;

import java.lang.foreign.MemorySegment;

/** What a preset measures of one face before any training applies, so it serves every model. */
public final class Description {
  private final MemorySegment features;
  private final float[] embedding;

  public Description(MemorySegment features, float[] embedding) {
    this.features = features;
    this.embedding = embedding;
  }

  /** The memory that it takes. */
  public long bytes() {
    return features.byteSize() + (long) Float.BYTES * embedding.length;
  }

  /** In half precision. */
  public MemorySegment features() {
    return features;
  }

  /** Empty without an embedder. */
  public float[] embedding() {
    return embedding;
  }
}
