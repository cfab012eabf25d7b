package tragus.recognition.ear.classify;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.numeric.Floats;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;

/**
 * The space in which the tuned preset compares vectors: square roots, less the gallery's mean,
 * whitened by the within-person scatter, at unit length.
 *
 * @param whitener null where nobody has two different scans, or the vectors are too long
 */
record WhitenedSpace(float[] mean, @Nullable Matrix whitener) {
  /** The ridge on the within-person scatter, as a share of its mean eigenvalue. */
  private static final double SHRINKAGE = 0.3;

  private static final int LONGEST_WHITENED = 1500;

  static WhitenedSpace learn(LabelledVectors gallery, FitCache cache) {
    var centring = new WhitenedSpace(meanRoot(gallery.vectors()), null);
    int width = centring.mean.length;
    if (width > LONGEST_WHITENED || gallery.classes() == gallery.labels().length) {
      return centring;
    }
    float[] whitener = cache.get("metric", () -> centring.whitening(gallery)).floats("whitener");
    return new WhitenedSpace(centring.mean, new Matrix(width, width, whitener));
  }

  Matrix apply(List<float[]> vectors) {
    Matrix centred = Matrix.ofRows(vectors.stream().map(this::centred).toList());
    return (whitener == null ? centred : centred.timesTransposed(whitener)).normaliseRows();
  }

  /** A missing value becomes the mean, which then adds nothing to a cosine. */
  private float[] centred(float[] vector) {
    float[] centred = new float[vector.length];
    for (int i = 0; i < centred.length; i++) {
      centred[i] = Float.isNaN(vector[i]) ? 0 : root(vector[i]) - mean[i];
    }
    return centred;
  }

  private Archive whitening(LabelledVectors gallery) {
    int[] labels = gallery.labels();
    List<float[]> deviations = new ArrayList<>();
    float[][] sums = new float[gallery.classes()][mean.length];
    int[] sizes = new int[gallery.classes()];
    for (int row = 0; row < labels.length; row++) {
      deviations.add(centred(gallery.vectors().get(row)));
      Floats.add(sums[labels[row]], 1, deviations.getLast());
      sizes[labels[row]]++;
    }
    double energy = 0;
    for (int row = 0; row < labels.length; row++) {
      Floats.add(deviations.get(row), -1f / sizes[labels[row]], sums[labels[row]]);
      energy += Floats.dot(deviations.get(row), deviations.get(row));
    }
    double ridge = Math.max(SHRINKAGE * energy / mean.length, 1e-6);
    Archive archive = Archive.empty();
    Matrix within = Matrix.ofRows(deviations);
    archive.put(
        "whitener", Lapack.whitening(within.transposedTimes(within).addToDiagonal(ridge)).values());
    return archive;
  }

  private static float[] meanRoot(List<float[]> vectors) {
    float[] mean = new float[vectors.getFirst().length];
    int[] counts = new int[mean.length];
    for (float[] vector : vectors) {
      for (int i = 0; i < mean.length; i++) {
        if (!Float.isNaN(vector[i])) {
          mean[i] += root(vector[i]);
          counts[i]++;
        }
      }
    }
    for (int i = 0; i < mean.length; i++) {
      // Counting one more keeps a gallery of a single scan from vanishing into its own mean.
      mean[i] /= counts[i] + 1;
    }
    return mean;
  }

  private static float root(float value) {
    return Math.copySign((float) Math.sqrt(Math.abs(value)), value);
  }
}
