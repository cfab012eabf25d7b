package tragus.recognition.face.direct;

import java.util.List;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.paper.HalfRows;

/** The square roots of all the paper's descriptors, which gives each of them unit length. */
final class RootedDescriptors implements DirectVectors {
  @Override
  public String kind() {
    return "face-direct-paper-1";
  }

  @Override
  public int width() {
    return Representation.VALUES;
  }

  @Override
  public int bytes() {
    return 2 * width();
  }

  @Override
  public Template template(Description face) {
    return new Template(
        HalfMatrix.narrow(roots(new HalfMatrix(face.features(), width()).widened())));
  }

  @Override
  public float[] vector(Template template) {
    return HalfRows.stretch(template, 0, width());
  }

  @Override
  public float[][] dots(List<float[]> probes, References gallery, Progress progress) {
    return HalfRows.dots(Matrix.ofRows(probes), gallery, 0, progress);
  }

  @Override
  public float[] patchSimilarities(Description probe, Description reference) {
    float[] similarity = new float[Patches.GRID.cells()];
    for (int patch = 0; patch < similarity.length; patch++) {
      for (Representation features : Representation.values()) {
        double alike =
            Floats.correlation(
                roots(features.gather(List.of(probe), patch)),
                roots(features.gather(List.of(reference), patch)));
        similarity[patch] += (float) alike / Representation.values().length;
      }
    }
    return similarity;
  }

  private static float[] roots(Matrix descriptors) {
    float[] values = descriptors.values();
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.sqrt(values[i]);
    }
    return values;
  }
}
