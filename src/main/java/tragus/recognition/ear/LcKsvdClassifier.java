package tragus.recognition.ear;

import java.util.List;
import tragus.core.Progress;
import tragus.numeric.LcKsvd;
import tragus.numeric.Matrix;
import tragus.numeric.Omp;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;

/** The paper's classifier: a person's score is their response to the probe's sparse code. */
record LcKsvdClassifier(Labelled gallery, Omp coder, List<float[]> votes) implements Classifier {
  private static final int SPARSITY = 8;
  private static final int ROUNDS = 50;

  /** A response below this is noise: the code has too few atoms to speak of most people. */
  private static final float SILENT = 0.05f;

  static LcKsvdClassifier fit(Labelled gallery, FitCache cache, Progress progress) {
    Archive learned = cache.get("lc-ksvd", () -> learn(gallery, progress));
    int count = gallery.labels().length;
    var atoms = new Matrix(count, gallery.vectors().getFirst().length, learned.floats("atoms"));
    var votes = new Matrix(count, gallery.classes(), learned.floats("votes"));
    return new LcKsvdClassifier(gallery, new Omp(atoms, SPARSITY), Vectors.rowsOf(votes));
  }

  private static Archive learn(Labelled gallery, Progress progress) {
    LcKsvd learned =
        LcKsvd.learn(
            Matrix.ofRows(gallery.vectors()), gallery.labels(), SPARSITY, ROUNDS, progress);
    Archive archive = Archive.empty();
    archive.put("atoms", learned.atoms().values());
    archive.put("votes", learned.votes().values());
    return archive;
  }

  @Override
  public float[] score(float[] probe) {
    float[] responses = coder.code(probe).combine(votes);
    float[] nearness = Nearest.byDistance(gallery).score(probe);
    float[] scores = gallery.atLikeliestRows(responses, nearness);
    for (int row = 0; row < scores.length; row++) {
      if (scores[row] < SILENT) {
        scores[row] = SILENT / (1 - nearness[row]);
      }
    }
    return scores;
  }
}
