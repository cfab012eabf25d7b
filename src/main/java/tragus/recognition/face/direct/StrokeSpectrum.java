package tragus.recognition.face.direct;

import static tragus.recognition.face.features.OrientationCells.BINS;
import static tragus.recognition.face.features.OrientationCells.COLUMNS;
import static tragus.recognition.face.features.OrientationCells.ROWS;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.CompactRow;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.face.CompactRows;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Strokes;
import tragus.vision.Filters;

/**
 * A compact vector that needs no training: the slow changes of the strokes across the face and
 * around the compass. What changes faster is where a sketch and its photo differ most.
 */
final class StrokeSpectrum implements DirectVectors {
  /** The strength in all directions together, then the first two harmonics of direction. */
  private static final int HARMONICS = 5;

  /** How many spatial frequencies each harmonic keeps. */
  private static final int[] KEPT = {62, 140, 140, 85, 85};

  private static final int WIDTH = Strokes.KINDS * IntStream.of(KEPT).sum();

  /** In cells: how far around a cell its contrast is evened out. */
  private static final double SURROUND = 1;

  private static final Matrix AROUND = harmonics();
  private static final Matrix ACROSS = cosines(COLUMNS);
  private static final Matrix DOWN = cosines(ROWS);
  private static final int[] SLOWEST_FIRST =
      IntStream.range(1, ROWS * COLUMNS)
          .boxed()
          .sorted(Comparator.comparingInt(StrokeSpectrum::squaredFrequency))
          .mapToInt(i -> i)
          .toArray();

  @Override
  public String kind() {
    return "face-direct-tuned-1";
  }

  @Override
  public int width() {
    return WIDTH;
  }

  @Override
  public int bytes() {
    return CompactRow.bytes(WIDTH);
  }

  @Override
  public Template template(Description face) {
    var cells = new HalfMatrix(face.features(), BINS);
    float[] vector = new float[WIDTH];
    int at = 0;
    for (int kind = 0; kind < Strokes.KINDS; kind++) {
      Matrix planes =
          AROUND.timesTransposed(
              evened(cells.rows(kind * ROWS * COLUMNS, (kind + 1) * ROWS * COLUMNS)));
      for (int harmonic = 0; harmonic < HARMONICS; harmonic++) {
        float[] spectrum =
            DOWN.times(new Matrix(ROWS, COLUMNS, planes.row(harmonic)))
                .timesTransposed(ACROSS)
                .values();
        for (int i = 0; i < KEPT[harmonic]; i++) {
          vector[at++] = spectrum[SLOWEST_FIRST[i]];
        }
      }
      Floats.normalise(vector, kind * WIDTH / Strokes.KINDS, WIDTH / Strokes.KINDS);
    }
    return CompactRow.of(vector);
  }

  @Override
  public float[] vector(Template template) {
    return CompactRows.values(template, WIDTH);
  }

  /**
   * The vector of the mirror image, in which sines of direction and odd waves across change sign.
   */
  static float[] mirrored(float[] vector) {
    float[] mirrored = vector.clone();
    int at = 0;
    for (int kind = 0; kind < Strokes.KINDS; kind++) {
      for (int harmonic = 0; harmonic < HARMONICS; harmonic++) {
        boolean sine = harmonic > 0 && harmonic % 2 == 0;
        for (int i = 0; i < KEPT[harmonic]; i++) {
          mirrored[at++] *= sine == (SLOWEST_FIRST[i] % COLUMNS % 2 == 1) ? 1 : -1;
        }
      }
    }
    return mirrored;
  }

  @Override
  public float[][] dots(List<float[]> probes, References gallery, Progress progress) {
    return CompactRows.dots(probes, 0, gallery, progress);
  }

  @Override
  public float[] patchSimilarities(Description probe, Description reference) {
    float[] similarity = new float[Patches.GRID.cells()];
    for (int shown = 0; shown < similarity.length; shown++) {
      Matrix both = Strokes.patch(List.of(probe, reference), Strokes.patchUnder(shown));
      similarity[shown] = (float) Floats.correlation(both.row(0), both.row(1));
    }
    return similarity;
  }

  /** The square root of each cell over the strength of its surroundings, in place. */
  private static Matrix evened(Matrix cells) {
    float[] values = cells.values();
    float[] strength = new float[cells.rows()];
    for (int i = 0; i < values.length; i++) {
      strength[i / BINS] += values[i];
    }
    float[] around = Filters.gaussian(new Raster(COLUMNS, ROWS, strength), SURROUND).values();
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.sqrt(values[i] / (around[i / BINS] + 1));
    }
    return cells;
  }

  private static Matrix harmonics() {
    // Overall strength counts for less: shading gives it where an artist leaves the paper blank.
    Raster weights =
        Raster.of(
            BINS,
            HARMONICS,
            (bin, harmonic) -> {
              double angle = Math.ceilDiv(harmonic, 2) * 2 * Math.PI * bin / BINS;
              return harmonic == 0 ? 0.35 : (harmonic % 2 == 1 ? Math.cos(angle) : Math.sin(angle));
            });
    return new Matrix(HARMONICS, BINS, weights.values());
  }

  private static Matrix cosines(int size) {
    Raster waves =
        Raster.of(size, size, (at, frequency) -> Math.cos(Math.PI * frequency * (at + 0.5) / size));
    return new Matrix(size, size, waves.values()).normaliseRows();
  }

  private static int squaredFrequency(int coefficient) {
    int across = coefficient % COLUMNS * ROWS;
    int down = coefficient / COLUMNS * COLUMNS;
    return across * across + down * down;
  }
}
