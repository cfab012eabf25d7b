package tragus.recognition.ear.classify;

import java.util.ArrayList;
import java.util.List;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;
import tragus.recognition.ear.features.BlockHistograms;
import tragus.recognition.ear.features.EarFeature;

/** Nearest-neighbour classifiers. */
public final class NearestNeighbour {
  /** The fraction of a block by which a probe is also tried to each side. */
  private static final double SHIFT = 0.3;

  private NearestNeighbour() {}

  /** The Euclidean distance, estimated from the values that both vectors have. */
  public static float distance(float[] a, float[] b) {
    float sum = 0;
    int shared = 0;
    for (int i = 0; i < a.length; i++) {
      float difference = a[i] - b[i];
      if (!Float.isNaN(difference)) {
        sum += difference * difference;
        shared++;
      }
    }
    // No value lies outside 0 to 1, which bounds the distance of vectors that share nothing.
    return (float) Math.sqrt(shared == 0 ? a.length : sum * a.length / shared);
  }

  static Classifier byDistance(LabelledVectors gallery) {
    return probe -> {
      float[] scores = new float[gallery.vectors().size()];
      for (int row = 0; row < scores.length; row++) {
        scores[row] = 0 - distance(probe, gallery.vectors().get(row));
      }
      return scores;
    };
  }

  /** The best cosine, in a space that the gallery has been mapped to, over shifts of the probe. */
  static Classifier byCosine(LabelledVectors mapped, WhitenedSpace space) {
    Matrix gallery = Matrix.ofRows(mapped.vectors());
    return probe ->
        Vectors.maxima(Vectors.rowsOf(space.apply(shifts(probe)).timesTransposed(gallery)));
  }

  private static List<float[]> shifts(float[] probe) {
    if (probe.length != EarFeature.LHST.length()) {
      return List.of(probe);
    }
    List<float[]> shifts = new ArrayList<>();
    for (int down = -1; down <= 1; down++) {
      for (int across = -1; across <= 1; across++) {
        shifts.add(BlockHistograms.shifted(probe, across * SHIFT, down * SHIFT));
      }
    }
    return shifts;
  }
}
