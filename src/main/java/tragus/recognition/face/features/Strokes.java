package tragus.recognition.face.features;

import static tragus.recognition.face.features.OrientationCells.BINS;
import static tragus.recognition.face.features.OrientationCells.PATCH_VALUES;
import static tragus.recognition.face.features.OrientationCells.VALUES;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.face.align.FaceCrop;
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

  /**
   * The whole {@link FaceCrop}, and then the inner face: from the brows to the chin, and cheek to
   * cheek.
   */
  static final List<Frame> FRAMES =
      List.of(new Frame(0, 0, FaceCrop.WIDTH, FaceCrop.HEIGHT), new Frame(40, 70, 120, 150));

  static final int ALL_VALUES = FRAMES.size() * KINDS * VALUES;

  /** That of the cells of one kind in one frame, taken together. */
  static final float LENGTH = 1000;

  /** The pixels between cells, in a frame that has been resized to half a crop. */
  private static final int PITCH = 4;

  /** For each value of a patch, where its mirror image lies. */
  private static final int[] MIRROR_TWIN =
      IntStream.range(0, PATCH_LENGTH)
          .map(
              i -> i / (4 * BINS) * 4 * BINS + (3 - i / BINS % 4) * BINS + (BINS - i % BINS) % BINS)
          .toArray();

  private static final float CLIP = 0.2f;

  /** About eight grey levels, below which a dark area's contrast is noise. */
  private static final float DARK = 0.03f;

  private static final int SURROUND = 7;
  private static final double EDGE_SIGMA = 1;
  private static final double LINE_SIGMA = 0.7;

  private Strokes() {}

  /** A part of a crop, in its pixels, that one grid of cells covers. */
  record Frame(int left, int top, int width, int height) {
    private Raster of(Raster crop) {
      return width == crop.width()
          ? crop
          : Raster.of(width, height, (x, y) -> crop.at(left + x, top + y));
    }

    /** The distance between cells, in eye distances. */
    double cell() {
      return 2.0 * PITCH * width / FaceCrop.WIDTH / FaceCrop.UNIT;
    }

    /** Where in the face a column of cells lies. */
    double x(double column) {
      return (left - 0.5 - FaceCrop.column(0)) / FaceCrop.UNIT + (column + 1) * cell();
    }

    double y(double row) {
      return (top - 0.5 - FaceCrop.row(0)) / FaceCrop.UNIT + (row + 1) * cell();
    }
  }

  /**
   * The cells of each kind for a whole {@link FaceCrop} and then for its inner face, in half
   * precision.
   */
  public static MemorySegment of(Raster crop) {
    float[] cells = new float[ALL_VALUES];
    int at = 0;
    for (Frame frame : FRAMES) {
      Raster small = Filters.resized(frame.of(crop), FaceCrop.WIDTH / 2, FaceCrop.HEIGHT / 2);
      for (Gradient.Polar kind : List.of(edges(small), darkLines(small))) {
        System.arraycopy(OrientationCells.of(kind, PITCH), 0, cells, at, VALUES);
        // No cell is then near the ends of half precision, whatever the picture's contrast.
        Floats.normalise(cells, at, VALUES);
        at += VALUES;
      }
    }
    Floats.scale(cells, 0, cells.length, LENGTH);
    return HalfMatrix.narrow(cells);
  }

  /** Rows of {@link #patch} as they would be in the mirror image. */
  public static Matrix mirrored(Matrix patches) {
    float[] from = patches.values();
    float[] to = new float[from.length];
    for (int row = 0; row < to.length; row += PATCH_LENGTH) {
      for (int i = 0; i < PATCH_LENGTH; i++) {
        to[row + i] = from[row + MIRROR_TWIN[i]];
      }
    }
    return new Matrix(patches.rows(), PATCH_LENGTH, to);
  }

  /**
   * A row for each face: the patch's cells, clipped and square-rooted, each kind of unit length.
   * The patches of the inner face are numbered after those of the whole crop.
   */
  public static Matrix patch(List<Description> faces, int patch) {
    Matrix rows = Matrix.zeros(faces.size(), PATCH_LENGTH);
    float[] values = rows.values();
    short[] halves = new short[values.length];
    int frame = patch / Patches.GRID.cells();
    int at = 0;
    for (Description face : faces) {
      for (int kind = 0; kind < KINDS; kind++) {
        for (int line = 0; line < 4; line++, at += PATCH_VALUES / 4) {
          int from =
              (frame * KINDS + kind) * VALUES
                  + OrientationCells.start(patch % Patches.GRID.cells(), line);
          MemorySegment.copy(
              face.features(),
              ValueLayout.JAVA_SHORT_UNALIGNED,
              2L * from,
              halves,
              at,
              PATCH_VALUES / 4);
        }
      }
    }
    HalfMatrix.widen(halves, values, 0, values.length);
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
    double centre = FaceCrop.column(0);
    double eyes = FaceCrop.row(0);
    double x =
        centre + (grid.leftOf(shown) + middle - centre) / FaceCrop.WIDER - middle - grid.left();
    double y = eyes + (grid.topOf(shown) + middle - eyes) / FaceCrop.WIDER - middle - grid.top();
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
