package tragus.recognition.ear.classify;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Feature vectors and whose they are.
 *
 * @param labels from 0, in the order in which people first appear
 */
public record LabelledVectors(List<float[]> vectors, int[] labels, int classes) {
  public static LabelledVectors of(List<float[]> vectors, List<?> owners) {
    Map<Object, Integer> numbers = new HashMap<>();
    int[] labels =
        owners.stream().mapToInt(o -> numbers.computeIfAbsent(o, _ -> numbers.size())).toArray();
    return new LabelledVectors(vectors, labels, numbers.size());
  }

  LabelledVectors with(List<float[]> changed) {
    return new LabelledVectors(changed, labels, classes);
  }

  /** Gives each class's score to the row of it that is most alike, and NaN to its others. */
  float[] atNearestRows(float[] ofClass, float[] similarity) {
    int[] nearest = new int[classes];
    Arrays.fill(nearest, -1);
    for (int row = 0; row < labels.length; row++) {
      int held = nearest[labels[row]];
      nearest[labels[row]] = held < 0 || similarity[row] > similarity[held] ? row : held;
    }
    float[] ofRow = new float[labels.length];
    for (int row = 0; row < ofRow.length; row++) {
      ofRow[row] = nearest[labels[row]] == row ? ofClass[labels[row]] : Float.NaN;
    }
    return ofRow;
  }
}
