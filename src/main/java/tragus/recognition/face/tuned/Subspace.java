package tragus.recognition.face.tuned;

import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.training.Sides;

/**
 * One of the tuned model's scores: the cosine of two projected faces (equations 19 and 22), with
 * cohort normalisation. Each face is divided by the deviation of its cosines to the training faces
 * of the other modality. Without that, a bland photo comes up for every sketch. The deviation
 * follows from the cohort's scatter, so the model need not keep anyone of the cohort.
 *
 * @param weights the discriminants as rows
 * @param cohort the scatter against which each side is measured, scaled so that a usual face gives
 *     1
 */
record Subspace(Sides weights, Sides cohort) {
  /**
   * The scatter of few faces is drawn toward the identity, as if this many had filled it evenly.
   */
  private static final double EVEN_FACES = 200;

  static Subspace of(Sides weights, Sides training) {
    // The scale is free, and this one suits half precision.
    Sides scaled = Sides.each(role -> weights.of(role).copy());
    for (Role role : Role.values()) {
      float[] values = scaled.of(role).values();
      Floats.normalise(values, 0, values.length);
      Floats.scale(values, 0, values.length, 1000);
    }
    Sides scatter =
        Sides.each(
            role ->
                training
                    .of(role)
                    .timesTransposed(scaled.of(role))
                    .normaliseRows()
                    .scatter()
                    .addToDiagonal(EVEN_FACES / scaled.probe().rows()));
    double usual =
        Floats.dot(scatter.probe().values(), scatter.reference().values())
            / scatter.probe().trace();
    return new Subspace(
        scaled, new Sides(scatter.reference().scale(1 / usual), scatter.probe().scale(1 / usual)));
  }

  static Subspace in(Archive model, String name) {
    return new Subspace(Sides.in(model, name + "-weights"), Sides.in(model, name + "-scatter"));
  }

  void putInto(Archive model, String name) {
    weights.putInto(model, name + "-weights");
    cohort.putInto(model, name + "-scatter");
  }

  int width() {
    return weights.probe().rows();
  }

  /** A row of about unit length for each face. The score of two faces is their dot product. */
  Matrix project(Matrix faces, Role role) {
    Matrix vectors = faces.timesTransposed(weights.of(role)).normaliseRows();
    Matrix weighed = vectors.times(cohort.of(role));
    for (int face = 0; face < faces.rows(); face++) {
      double variance = Floats.dot(vectors.row(face), weighed.row(face));
      Floats.scale(
          vectors.values(),
          face * width(),
          width(),
          variance > 0 ? (float) (1 / Math.sqrt(variance)) : 0);
    }
    return vectors;
  }
}
