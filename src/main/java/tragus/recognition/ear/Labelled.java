package tragus.recognition.ear;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Feature vectors and whose they are.
 *
 * @param labels from 0, in the order in which people first appear
 */
public record Labelled(List<float[]> vectors, int[] labels, int classes) {
  public static Labelled of(List<float[]> vectors, List<?> owners) {
    Map<Object, Integer> numbers = new HashMap<>();
    int[] labels =
        owners.stream().mapToInt(o -> numbers.computeIfAbsent(o, _ -> numbers.size())).toArray();
    return new Labelled(vectors, labels, numbers.size());
  }

  Labelled with(List<float[]> changed) {
    return new Labelled(changed, labels, classes);
  }

  /** Gives each class's score to the row of it that is most alike, and NaN to its others. */
  float[] atLikeliestRows(float[] ofClass, float[] likeness) {
    int[] likeliest = new int[classes];
    Arrays.fill(likeliest, -1);
    for (int row = 0; row < labels.length; row++) {
      int held = likeliest[labels[row]];
      likeliest[labels[row]] = held < 0 || likeness[row] > likeness[held] ? row : held;
    }
    float[] ofRow = new float[labels.length];
    for (int row = 0; row < ofRow.length; row++) {
      ofRow[row] = likeliest[labels[row]] == row ? ofClass[labels[row]] : Float.NaN;
    }
    return ofRow;
  }
}
