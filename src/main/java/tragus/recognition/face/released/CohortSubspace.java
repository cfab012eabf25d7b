package tragus.recognition.face.released;

import java.util.Arrays;
import java.util.List;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.training.Sides;

/**
 * One score of a released model: the cosine of two projected faces, with cohort normalisation. Each
 * face loses a share of its cohort score, which is its mean cosine to the nearest training faces of
 * the other modality.
 *
 * @param weights the discriminants as rows
 * @param cohort projected training faces
 */
record CohortSubspace(Sides weights, Sides cohort) {
  static final float COHORT_SHARE = 0.6f;
  private static final int NEIGHBOURS = 20;

  static CohortSubspace in(Archive model, String name) {
    return new CohortSubspace(
        Sides.in(model, name + "-weights"), Sides.in(model, name + "-cohort"));
  }

  /** A row for each face: its unit vector, and then its cohort score. */
  Matrix project(Matrix faces, Role role) {
    Matrix vectors = faces.timesTransposed(weights.of(role)).normaliseRows();
    Matrix cosines =
        vectors.timesTransposed(cohort.of(role == Role.PROBE ? Role.REFERENCE : Role.PROBE));
    Matrix cohortScore = Matrix.zeros(faces.rows(), 1);
    for (int face = 0; face < faces.rows(); face++) {
      float[] sorted = cosines.row(face);
      Arrays.sort(sorted);
      int nearest = Math.min(NEIGHBOURS, sorted.length / 4);
      for (int i = 1; i <= nearest; i++) {
        cohortScore.values()[face] += sorted[sorted.length - i] / nearest;
      }
    }
    return Matrix.joined(List.of(vectors, cohortScore));
  }
}
