package tragus.recognition.face.paper;

import tragus.core.Spelled;
import tragus.numeric.Matrix;

/**
 * How alike a face and a prototype are. The paper's choice is the cosine of equation 5. The other
 * two, with which it compares that, take their scale from the prototypes.
 */
public enum Kernel implements Spelled {
  COSINE,
  /** exp(−d²/s), where s is the mean squared distance between prototypes. */
  RBF,
  /** (1 + x·y/s)³ / 8, where s is the mean squared length of a prototype. */
  POLYNOMIAL;

  /** The scale s, from the prototypes' descriptors. */
  float scale(Matrix prototypes) {
    if (this == COSINE) {
      return 1;
    }
    double squares = 0;
    for (float square : prototypes.squaredLengths()) {
      squares += square / prototypes.rows();
    }
    double centre = 0;
    for (float mean : prototypes.meanRow()) {
      centre += mean * mean;
    }
    return (float) Math.max(this == RBF ? 2 * (squares - centre) : squares, 1e-9);
  }

  /**
   * Turns dot products, a row for each face, into the relational vectors φ of equations 6, 7, 15
   * and 16, in place.
   */
  Matrix apply(Matrix products, float[] faceSquares, float[] prototypeSquares, float scale) {
    float[] inverse = new float[prototypeSquares.length];
    for (int j = 0; j < inverse.length; j++) {
      inverse[j] = inverseRoot(prototypeSquares[j]);
    }
    float[] v = products.values();
    for (int i = 0; i < products.rows(); i++) {
      int at = i * inverse.length;
      switch (this) {
        case COSINE -> {
          float own = inverseRoot(faceSquares[i]);
          for (int j = 0; j < inverse.length; j++) {
            v[at + j] *= own * inverse[j];
          }
        }
        case RBF -> {
          for (int j = 0; j < inverse.length; j++) {
            float distance = faceSquares[i] + prototypeSquares[j] - 2 * v[at + j];
            v[at + j] = (float) Math.exp(-distance / scale);
          }
        }
        case POLYNOMIAL -> {
          for (int j = 0; j < inverse.length; j++) {
            float base = (1 + v[at + j] / scale) / 2;
            v[at + j] = base * base * base;
          }
        }
      }
    }
    return products;
  }

  private static float inverseRoot(float square) {
    return square > 0 ? (float) (1 / Math.sqrt(square)) : 0;
  }
}
