package tragus.gallery.duplicates;

import java.util.Arrays;
import java.util.List;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.recognition.References;
import tragus.recognition.method.Screening;

/**
 * Evens out the directions in which a gallery's vectors vary. The strongest are pose and light,
 * which would otherwise make strangers look more alike than two pictures of one person.
 */
final class GalleryWhitening {
  private static final int MOST_SAMPLED = 2048;
  private static final int MOST_AXES = 512;

  /** A sample of fewer than this is mostly noise, and is trusted less. */
  private static final double PRIOR_SAMPLES = 600;

  private final References rows;
  private final Screening screening;
  private final float[] mean;
  private final Matrix axes;

  /** Learns from an even sample of the rows that are in use. */
  GalleryWhitening(References rows, int[] inUse, Screening screening) {
    this.rows = rows;
    this.screening = screening;
    int[] sampled = References.evenSample(inUse, MOST_SAMPLED);
    mean =
        mean(Arrays.stream(sampled).mapToObj(row -> screening.vector(rows.template(row))).toList());
    Matrix centred = centred(sampled);
    Pca pca = Pca.of(centred, MOST_AXES);
    double floor =
        Floats.squaredLength(centred.values(), 0, centred.values().length)
            / mean.length
            * (1 + PRIOR_SAMPLES / sampled.length);
    float[] scatter = pca.scatter().clone();
    for (int i = 0; i < scatter.length; i++) {
      scatter[i] += (float) floor;
    }
    axes = new Pca(pca.axes(), scatter).axesScaled(-0.5);
  }

  /** A unit vector for each of these rows. */
  Matrix of(int[] some) {
    return centred(some).timesTransposed(axes).normaliseRows();
  }

  private Matrix centred(int[] some) {
    Matrix centred = Matrix.zeros(some.length, mean.length);
    for (int i = 0; i < some.length; i++) {
      float[] vector = screening.vector(rows.template(some[i]));
      for (int j = 0; j < vector.length; j++) {
        centred.values()[i * mean.length + j] = Float.isNaN(vector[j]) ? 0 : vector[j] - mean[j];
      }
    }
    return centred;
  }

  /** Dividing by one more leaves something of a picture in a gallery of its own copies. */
  private static float[] mean(List<float[]> vectors) {
    float[] sum = new float[vectors.getFirst().length];
    int[] counts = new int[sum.length];
    for (float[] vector : vectors) {
      for (int j = 0; j < sum.length; j++) {
        if (!Float.isNaN(vector[j])) {
          sum[j] += vector[j];
          counts[j]++;
        }
      }
    }
    for (int j = 0; j < sum.length; j++) {
      sum[j] /= (float) (counts[j] + 1);
    }
    return sum;
  }
}
