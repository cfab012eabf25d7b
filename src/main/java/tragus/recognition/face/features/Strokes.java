package tragus.recognition.face.features;

import static tragus.recognition.face.features.OrientationCells.PATCH_VALUES;
import static tragus.recognition.face.features.OrientationCells.VALUES;

import java.lang.foreign.MemorySegment;
import java.util.List;
import tragus.core.sample.Eyes;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.face.align.FaceAlignment;
import tragus.vision.Filters;
import tragus.vision.Gradient;

/**
 * The tuned preset's features: which way edges and dark lines run in each cell, whichever side is
 * brighter. An artist draws a line where a photo has an edge, and the two agree in nothing else.
 */
public final class Strokes {
  /** Edges, then dark lines. */
  public static final int KINDS = 2;

  public static final int PATCH_LENGTH = KINDS * PATCH_VALUES;

  /** The frame takes in more than the paper's, for the outline of the hair and jaw. */
  private static final double WIDER = 1.3;

  private static final double CENTRE = 99.5;
  private static final int EYE_ROW = 115;
  private static final float CLIP = 0.2f;

  /** About eight grey levels, below which a dark area's contrast is noise. */
  private static final float DARK = 0.03f;

  private static final int SURROUND = 7;
  private static final double EDGE_SIGMA = 1;
  private static final double LINE_SIGMA = 0.7;

  private Strokes() {}

  /** The face at half the paper's resolution, moved by some pixels of the full one. */
  public static Raster crop(Sample.Face face, int right, int down) {
    double half = FaceAlignment.PAPER.eyes().distance() / WIDER / 2;
    var eyes =
        new Eyes(CENTRE + right - half, EYE_ROW + down, CENTRE + right + half, EYE_ROW + down);
    FaceAlignment frame =
        new FaceAlignment(FaceAlignment.PAPER.width(), FaceAlignment.PAPER.height(), eyes);
    return Filters.resized(frame.cut(face), frame.width() / 2, frame.height() / 2);
  }

  /** The cells of each kind, in half precision. */
  public static MemorySegment of(Raster crop) {
    float[] cells = new float[KINDS * VALUES];
    System.arraycopy(OrientationCells.of(edges(crop), 4), 0, cells, 0, VALUES);
    System.arraycopy(OrientationCells.of(darkLines(crop), 4), 0, cells, VALUES, VALUES);
    // No cell is then near the ends of half precision, whatever the picture's contrast.
    Floats.normalise(cells, 0, VALUES);
    Floats.normalise(cells, VALUES, VALUES);
    Floats.scale(cells, 0, cells.length, 1000);
    return HalfMatrix.narrow(cells);
  }

  /**
   * A row for each face: the patch's cells, clipped and square-rooted, each kind of unit length.
   */
  public static Matrix patch(List<Description> faces, int patch) {
    Matrix rows = Matrix.zeros(faces.size(), PATCH_LENGTH);
    float[] values = rows.values();
    int at = 0;
    for (Description face : faces) {
      for (int kind = 0; kind < KINDS; kind++) {
        for (int line = 0; line < 4; line++, at += PATCH_VALUES / 4) {
          int from = kind * VALUES + OrientationCells.start(patch, line);
          HalfMatrix.widen(face.features(), from, values, at, PATCH_VALUES / 4);
        }
      }
    }
    var kinds = new Matrix(KINDS * faces.size(), PATCH_VALUES, values);
    kinds.normaliseRows();
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.sqrt(Math.min(values[i], CLIP));
    }
    kinds.normaliseRows();
    return rows;
  }

  /** Which patch of the wider frame is nearest to a patch of the crop that people are shown. */
  public static int patchUnder(int shown) {
    Grid grid = Patches.GRID;
    double middle = (grid.size() - 1) / 2.0;
    double x = CENTRE + (grid.leftOf(shown) + middle - CENTRE) / WIDER - middle - grid.left();
    double y = EYE_ROW + (grid.topOf(shown) + middle - EYE_ROW) / WIDER - middle - grid.top();
    return (int) (Math.round(y / grid.stride()) * grid.columns() + Math.round(x / grid.stride()));
  }

  /** The structure tensor, whose doubled angle makes opposite gradients add up. */
  private static Gradient.Polar edges(Raster crop) {
    Gradient gradient = Gradient.of(FilteredFace.csdn(crop, SURROUND, DARK));
    float[] x = gradient.x().values();
    float[] y = gradient.y().values();
    for (int i = 0; i < x.length; i++) {
      float product = x[i] * y[i];
      x[i] = x[i] * x[i] - y[i] * y[i];
      y[i] = 2 * product;
    }
    Gradient.Polar polar =
        new Gradient(
                Filters.gaussian(gradient.x(), EDGE_SIGMA),
                Filters.gaussian(gradient.y(), EDGE_SIGMA))
            .polar();
    float[] length = polar.length().values();
    for (int i = 0; i < length.length; i++) {
      length[i] = (float) Math.sqrt(length[i] * (float) Math.sqrt(length[i]));
    }
    return polar;
  }

  /** The Hessian's doubled angle, weighted by its larger eigenvalue where that is positive. */
  private static Gradient.Polar darkLines(Raster crop) {
    Gradient slope =
        Gradient.of(FilteredFace.csdn(Filters.gaussian(crop, LINE_SIGMA), SURROUND, DARK));
    Gradient ofX = Gradient.of(slope.x());
    float[] xx = ofX.x().values();
    float[] xy = ofX.y().values();
    float[] yy = Gradient.of(slope.y()).y().values();
    for (int i = 0; i < xx.length; i++) {
      float along = xx[i] - yy[i];
      float across = 2 * xy[i];
      float spread = (float) Math.sqrt(along * along + across * across) + 1e-9f;
      float weight = Math.max(0, xx[i] + yy[i] + spread) / spread;
      xx[i] = along * weight;
      xy[i] = across * weight;
    }
    return ofX.polar();
  }
}
