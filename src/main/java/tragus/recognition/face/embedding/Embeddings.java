package tragus.recognition.face.embedding;

/**
 * What an embedder makes of a face. Each vector has unit length.
 *
 * @param colour empty if the face has no colour
 */
public record Embeddings(float[] grey, float[] colour) {
  public static final Embeddings NONE = new Embeddings(new float[0], new float[0]);

  public boolean hasColour() {
    return colour.length > 0;
  }
}
