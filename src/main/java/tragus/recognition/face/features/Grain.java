package tragus.recognition.face.features;

import java.util.Arrays;
import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.embedding.Embeddings;
import tragus.vision.Filters;

/**
 * The noise in a face, such as a photocopy's speckle. Heavy grain gives every cell the same
 * strokes, so all grainy probes would resemble the same few photos.
 *
 * @param ratio the usual spread of grey within a small block, over the spread between the blocks
 */
public record Grain(double ratio) {
  /** Pencil on paper stays below this. */
  private static final double HEAVY = 0.8;

  private static final int BLOCK = 4;

  // In pixels of a crop: the blur for a ratio of 1, and the most that still helps.
  private static final double BLUR = 1.25;
  private static final double MOST_BLUR = 2;

  /** That of the inner face of a {@link FaceCrop}. */
  public static Grain of(Raster crop) {
    Strokes.Frame face = Strokes.FRAMES.getLast();
    int columns = face.width() / BLOCK;
    int rows = face.height() / BLOCK;
    float[] means = new float[rows * columns];
    float[] spreads = new float[means.length];
    for (int block = 0; block < means.length; block++) {
      int left = face.left() + block % columns * BLOCK;
      int top = face.top() + block / columns * BLOCK;
      double sum = 0;
      double squares = 0;
      for (int pixel = 0; pixel < BLOCK * BLOCK; pixel++) {
        double grey = crop.at(left + pixel % BLOCK, top + pixel / BLOCK);
        sum += grey;
        squares += grey * grey;
      }
      means[block] = (float) (sum / (BLOCK * BLOCK));
      spreads[block] =
          (float) Math.sqrt(Math.max(0, squares - sum * sum / (BLOCK * BLOCK))) / BLOCK;
    }
    Floats.centre(means, 0, means.length);
    double between = Math.sqrt(Floats.dot(means, means) / means.length);
    // The median passes over the few blocks that hold a line.
    return new Grain(new Raster(columns, rows, spreads).quantile(0.5) / (between + 1e-4));
  }

  /** How nothing but grain is described: with equal strokes in every cell and direction. */
  public static Description alone() {
    float[] cells = new float[Strokes.ALL_VALUES];
    Arrays.fill(cells, Strokes.LENGTH / (float) Math.sqrt(OrientationCells.VALUES));
    return new Description(HalfMatrix.narrow(cells), Embeddings.NONE, null);
  }

  public boolean heavy() {
    return ratio > HEAVY;
  }

  /** A crop of this face, blurred as far as the grain calls for. */
  public Raster smoothed(Raster crop) {
    return Filters.gaussian(crop, Math.min(MOST_BLUR, BLUR * ratio));
  }
}
