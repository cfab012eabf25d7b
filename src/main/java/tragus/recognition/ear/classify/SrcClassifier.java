package tragus.recognition.ear.classify;

import java.util.Arrays;
import java.util.List;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;

/**
 * Sparse-representation classification (Wright, Yang, Ganesh, Sastry and Ma, 2009): a person's
 * score is one less the error with which their part of the probe's sparsest code rebuilds it.
 */
final class SrcClassifier implements Classifier {
  private static final double LAMBDA = 0.01;

  /** What the cosine adds, to order the many people whom the code does not use. */
  private static final float TIE_BREAK = 0.01f;

  private final LabelledVectors gallery;
  private final Matrix atoms;
  private final List<float[]> atomList;
  private final Dalm coder;

  SrcClassifier(LabelledVectors gallery) {
    this.gallery = gallery;
    atoms = Matrix.ofRows(gallery.vectors()).normaliseRows();
    atomList = Vectors.rowsOf(atoms);
    coder = new Dalm(atoms, LAMBDA);
  }

  @Override
  public float[] score(float[] probe) {
    float[] signal = Vectors.unit(probe);
    float[] code = coder.code(signal);
    float[][] errors = new float[gallery.classes()][];
    Arrays.setAll(errors, _ -> signal.clone());
    for (int row = 0; row < code.length; row++) {
      Floats.add(errors[gallery.labels()[row]], -code[row], atomList.get(row));
    }
    float[] ofClass = new float[errors.length];
    for (int label = 0; label < ofClass.length; label++) {
      ofClass[label] = (float) (1 - Vectors.length(errors[label]));
    }
    float[] cosines = Vectors.dots(signal, atoms);
    float[] scores = gallery.atNearestRows(ofClass, cosines);
    Floats.add(scores, TIE_BREAK, cosines);
    return scores;
  }
}
