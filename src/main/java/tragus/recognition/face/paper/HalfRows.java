package tragus.recognition.face.paper;

import java.util.List;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.References;
import tragus.recognition.Template;

/** The scan of the paper preset's wide templates, which are in half precision. */
public final class HalfRows {
  private static final int ROWS_A_STEP = 96;

  private HalfRows() {}

  public static float[] stretch(Template template, int start, int width) {
    float[] values = new float[width];
    HalfMatrix.widen(template.bytes(), start, values, 0, width);
    return values;
  }

  /** The mean of a stretch of several templates. */
  static float[] mean(List<Template> templates, int start, int width) {
    float[] mean = new float[width];
    templates.forEach(one -> Floats.add(mean, 1f / templates.size(), stretch(one, start, width)));
    return mean;
  }

  /** Each probe's dot product with the stretch of every row that begins at {@code start}. */
  public static float[][] dots(Matrix probes, References gallery, int start, Progress progress) {
    int width = probes.columns();
    float[][] dots = new float[probes.rows()][gallery.count()];
    Parallel.forEach(
        Math.ceilDiv(gallery.count(), ROWS_A_STEP),
        "Comparing",
        progress,
        step -> {
          int first = step * ROWS_A_STEP;
          Matrix block = Matrix.zeros(Math.min(ROWS_A_STEP, gallery.count() - first), width);
          for (int row = 0; row < block.rows(); row++) {
            HalfMatrix.widen(
                gallery.template(first + row).bytes(), start, block.values(), row * width, width);
          }
          float[] products = probes.timesTransposed(block).values();
          for (int probe = 0; probe < dots.length; probe++) {
            System.arraycopy(products, probe * block.rows(), dots[probe], first, block.rows());
          }
        });
    return dots;
  }
}
