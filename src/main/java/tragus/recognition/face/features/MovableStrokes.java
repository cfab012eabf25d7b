package tragus.recognition.face.features;

import static tragus.recognition.face.features.OrientationCells.BINS;
import static tragus.recognition.face.features.OrientationCells.COLUMNS;
import static tragus.recognition.face.features.OrientationCells.ROWS;
import static tragus.recognition.face.features.OrientationCells.VALUES;
import static tragus.recognition.face.features.Strokes.KINDS;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.recognition.face.align.HeadMotion;
import tragus.recognition.face.features.Strokes.Frame;

/**
 * A face's {@link Strokes} as they would be if its head moved a little. The cells are resampled,
 * which needs no picture and is far quicker than describing one again. Amounts are given for each
 * {@link HeadMotion}, in its order.
 */
public final class MovableStrokes {
  /** The values in each half of an {@link #outline}. */
  public static final int HALF_OUTLINE = Strokes.FRAMES.size() * VALUES / 4 / 2;

  /** It is added to a coarse cell's total, so that blank paper stays faint. */
  private static final float FAINT = 100;

  /** Catmull-Rom, since a straight line between cells would blur them. */
  private static final Lattice FINE =
      Lattice.of(1, d -> d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((2.5 - 0.5 * d) * d - 4) * d + 2);

  /** Each place sums two by two cells. */
  private static final Lattice COARSE = Lattice.of(2, d -> Math.max(0, Math.min(1, 1.5 - d)));

  private final Description face;
  private final float[] cells = new float[Strokes.ALL_VALUES];

  public MovableStrokes(Description face) {
    this.face = face;
    HalfMatrix.widen(face.features(), 0, cells, 0, cells.length);
  }

  public Description moved(float[] amounts) {
    float[] moved = resampled(FINE, amounts);
    for (int i = 0; i < moved.length; i++) {
      moved[i] = Math.max(0, moved[i]);
    }
    return new Description(HalfMatrix.narrow(moved), face.embeddings(), face.asProbe());
  }

  /**
   * The moved face in coarse cells, with edges and lines together. The first array adds each cell
   * to its mirror twin, and the second subtracts the twin.
   */
  public List<float[]> outline(float[] amounts) {
    float[] coarse = resampled(COARSE, amounts);
    for (int at = 0; at < coarse.length; at += BINS) {
      root(coarse, at);
    }
    float[] sums = new float[HALF_OUTLINE];
    float[] differences = new float[HALF_OUTLINE];
    int rows = ROWS / 2;
    int columns = COLUMNS / 2;
    for (int line = 0; line < Strokes.FRAMES.size() * KINDS * rows; line++) {
      int to = (line / (KINDS * rows) * rows + line % rows) * columns / 2 * BINS;
      for (int i = 0; i < columns / 2 * BINS; i++) {
        float left = coarse[line * columns * BINS + i];
        float right = coarse[((line + 1) * columns - 1 - i / BINS) * BINS + (-i & (BINS - 1))];
        sums[to + i] += left + right;
        differences[to + i] += left - right;
      }
    }
    return List.of(sums, differences);
  }

  private static void root(float[] histograms, int at) {
    float total = FAINT;
    for (int bin = 0; bin < BINS; bin++) {
      total += histograms[at + bin];
    }
    for (int bin = 0; bin < BINS; bin++) {
      histograms[at + bin] = (float) Math.sqrt(histograms[at + bin] / total);
    }
  }

  /** Bins within places within kinds within frames, as the cells are. */
  private float[] resampled(Lattice lattice, float[] amounts) {
    float[] sources = lattice.sources(amounts);
    int places = sources.length / 2 / Strokes.FRAMES.size();
    float[] values = new float[Strokes.FRAMES.size() * KINDS * places * BINS];
    var rows = new Taps(lattice.kernel, ROWS);
    var columns = new Taps(lattice.kernel, COLUMNS);
    for (int place = 0; 2 * place < sources.length; place++) {
      rows.around(sources[2 * place]);
      columns.around(sources[2 * place + 1]);
      for (int kind = 0; kind < KINDS; kind++) {
        int map = place / places * KINDS + kind;
        gather(map * VALUES, rows, columns, values, (map * places + place % places) * BINS);
      }
    }
    return values;
  }

  /** The bins are written out, since a new process counts every turn of a loop. */
  private void gather(int map, Taps rows, Taps columns, float[] into, int at) {
    for (int tap = 0; tap < Taps.COUNT * Taps.COUNT; tap++) {
      int row = tap / Taps.COUNT;
      int column = tap % Taps.COUNT;
      float weight = rows.weights[row] * columns.weights[column];
      int from = map + (rows.cells[row] * COLUMNS + columns.cells[column]) * BINS;
      into[at] += weight * cells[from];
      into[at + 1] += weight * cells[from + 1];
      into[at + 2] += weight * cells[from + 2];
      into[at + 3] += weight * cells[from + 3];
      into[at + 4] += weight * cells[from + 4];
      into[at + 5] += weight * cells[from + 5];
      into[at + 6] += weight * cells[from + 6];
      into[at + 7] += weight * cells[from + 7];
    }
  }

  /** The cells along one axis that a place is made from. Past the edge, the last cell repeats. */
  private static final class Taps {
    static final int COUNT = 4;

    final int[] cells = new int[COUNT];
    final float[] weights = new float[COUNT];
    private final DoubleUnaryOperator kernel;
    private final int last;

    Taps(DoubleUnaryOperator kernel, int length) {
      this.kernel = kernel;
      last = length - 1;
    }

    void around(float place) {
      float inside = Math.max(0, Math.min(last, place));
      for (int tap = 0; tap < COUNT; tap++) {
        int cell = (int) inside - 1 + tap;
        cells[tap] = Math.max(0, Math.min(last, cell));
        weights[tap] = (float) kernel.applyAsDouble(Math.abs(cell - inside));
      }
    }
  }

  /**
   * Evenly spaced places in each frame, each as a row and a column of cells.
   *
   * @param motions how far each motion takes each place
   * @param kernel the weight of a cell at each distance, which is below 2
   */
  private record Lattice(float[] places, List<float[]> motions, DoubleUnaryOperator kernel) {
    static Lattice of(int pitch, DoubleUnaryOperator kernel) {
      int columns = COLUMNS / pitch;
      int count = ROWS / pitch * columns;
      float[] places = new float[2 * Strokes.FRAMES.size() * count];
      for (int place = 0; 2 * place < places.length; place++) {
        int row = place % count / columns;
        places[2 * place] = row * pitch + (pitch - 1) / 2f;
        places[2 * place + 1] = place % columns * pitch + (pitch - 1) / 2f;
      }
      return new Lattice(
          places,
          Arrays.stream(HeadMotion.values()).map(motion -> field(motion, places, count)).toList(),
          kernel);
    }

    private static float[] field(HeadMotion motion, float[] places, int count) {
      float[] field = new float[places.length];
      for (int at = 0; at < places.length; at += 2) {
        Frame frame = Strokes.FRAMES.get(at / 2 / count);
        double x = frame.x(places[at + 1]);
        double y = frame.y(places[at]);
        field[at] = (float) (motion.down(x, y) / frame.cell());
        field[at + 1] = (float) (motion.across(x, y) / frame.cell());
      }
      return field;
    }

    /** Where each place of the moved face was before. */
    float[] sources(float[] amounts) {
      float[] sources = places.clone();
      for (int motion = 0; motion < amounts.length; motion++) {
        Floats.add(sources, -amounts[motion], motions.get(motion));
      }
      return sources;
    }
  }
}
