package tragus.recognition.face.tuned;

import java.util.Arrays;
import java.util.List;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;

/**
 * One of the tuned model's scores: the cosine of two projected faces (equations 19 and 22), with
 * cohort normalisation. Each face loses a share of its cohort score, which is its mean cosine to
 * the nearest training faces of the other modality. Without that, a bland photo comes up for every
 * sketch.
 *
 * @param weights the discriminants as rows
 * @param cohort projected training faces
 */
public record Subspace(Sides weights, Sides cohort) {
  static final float COHORT_SHARE = 0.6f;

  private static final int MOST_IN_COHORT = 2400;
  private static final int NEIGHBOURS = 20;

  static Subspace of(Sides weights, Sides training) {
    // The scale is free, and this one suits half precision.
    Sides scaled = Sides.each(role -> weights.of(role).copy());
    for (Role role : Role.values()) {
      float[] values = scaled.of(role).values();
      Floats.normalise(values, 0, values.length);
      Floats.scale(values, 0, values.length, 1000);
    }
    Sides some = training.first(MOST_IN_COHORT);
    return new Subspace(
        scaled, Sides.each(role -> some.of(role).timesTransposed(scaled.of(role)).normaliseRows()));
  }

  static Subspace in(Archive model, String name) {
    return new Subspace(Sides.in(model, name + "-weights"), Sides.in(model, name + "-cohort"));
  }

  void putInto(Archive model, String name) {
    weights.putInto(model, name + "-weights");
    cohort.putInto(model, name + "-cohort");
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

  /** Every projected probe against every projected photo. */
  static Matrix scores(Matrix probes, Matrix photos) {
    int width = probes.columns() - 1;
    Matrix scores = probes.columns(0, width).timesTransposed(photos.columns(0, width));
    for (int p = 0; p < probes.rows(); p++) {
      for (int g = 0; g < photos.rows(); g++) {
        scores.values()[p * photos.rows() + g] -=
            COHORT_SHARE * (probes.at(p, width) + photos.at(g, width));
      }
    }
    return scores;
  }
}
