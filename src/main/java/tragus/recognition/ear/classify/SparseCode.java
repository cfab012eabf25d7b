package tragus.recognition.ear.classify;

import java.util.List;
import tragus.numeric.Floats;

/** A signal as the weighted sum of a few atoms. */
record SparseCode(int[] atoms, float[] weights) {
  /** The weighted sum of these rows, one for each atom of the dictionary. */
  float[] combine(List<float[]> rows) {
    float[] sum = new float[rows.getFirst().length];
    for (int i = 0; i < atoms.length; i++) {
      Floats.add(sum, weights[i], rows.get(atoms[i]));
    }
    return sum;
  }
}
