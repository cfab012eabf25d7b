package tragus.recognition.ear.classify;

import java.util.List;
import tragus.core.Progress;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;

/**
 * The paper's classifier. The probe is coded over the learned dictionary (equation 12), and a
 * person's score is their element of the label vector c = W*x.
 */
record LcKsvdClassifier(LabelledVectors gallery, Omp coder, List<float[]> classifier)
    implements Classifier {
  private static final int SPARSITY = 8;
  private static final int ROUNDS = 50;

  /**
   * A response below this is noise: most people have no atom in the probe's code. They are ranked
   * after the rest, by feature distance.
   */
  private static final float LEAST_RESPONSE = 0.05f;

  static LcKsvdClassifier fit(LabelledVectors gallery, FitCache cache, Progress progress) {
    Archive learned = cache.get("lc-ksvd", () -> learn(gallery, progress));
    int count = gallery.labels().length;
    var atoms = new Matrix(count, gallery.vectors().getFirst().length, learned.floats("atoms"));
    var classifier = new Matrix(count, gallery.classes(), learned.floats("votes"));
    return new LcKsvdClassifier(gallery, new Omp(atoms, SPARSITY), Vectors.rowsOf(classifier));
  }

  private static Archive learn(LabelledVectors gallery, Progress progress) {
    LcKsvd learned =
        LcKsvd.learn(
            Matrix.ofRows(gallery.vectors()), gallery.labels(), SPARSITY, ROUNDS, progress);
    Archive archive = Archive.empty();
    archive.put("atoms", learned.atoms().values());
    archive.put("votes", learned.classifier().values());
    return archive;
  }

  @Override
  public float[] score(float[] probe) {
    float[] responses = coder.code(probe).combine(classifier);
    float[] nearness = NearestNeighbour.byDistance(gallery).score(probe);
    float[] scores = gallery.atNearestRows(responses, nearness);
    for (int row = 0; row < scores.length; row++) {
      if (scores[row] < LEAST_RESPONSE) {
        scores[row] = LEAST_RESPONSE / (1 - nearness[row]);
      }
    }
    return scores;
  }
}
