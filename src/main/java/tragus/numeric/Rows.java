package tragus.numeric;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.numeric.Blas.View;

/** Vectors of one width, laid end to end: the signals and atoms of sparse coding. */
public record Rows(int count, int width, float[] values) {
  /** Rows to a product. It is fixed, so that the thread count never changes a sum. */
  private static final int BAND = 160;

  public static Rows zeros(int count, int width) {
    return new Rows(count, width, new float[Math.multiplyExact(count, width)]);
  }

  public static Rows of(List<float[]> vectors) {
    Rows rows = zeros(vectors.size(), vectors.getFirst().length);
    for (int i = 0; i < rows.count; i++) {
      rows.set(i, vectors.get(i));
    }
    return rows;
  }

  /** A copy of one row. */
  public float[] row(int index) {
    return Arrays.copyOfRange(values, index * width, (index + 1) * width);
  }

  public List<float[]> list() {
    return IntStream.range(0, count).mapToObj(this::row).toList();
  }

  void set(int index, float[] vector) {
    System.arraycopy(vector, 0, values, index * width, width);
  }

  /** Each row at unit length; a row of zeros stays. */
  public Rows unit() {
    return of(list().stream().map(Vectors::unit).toList());
  }

  /** The dot product of each row with a vector. */
  public float[] dots(float[] vector) {
    return new Rows(1, width, vector).dots(this).values;
  }

  /** A row for each of these rows, holding its dot products with all the others. */
  public Rows dots(Rows others) {
    Rows product = zeros(count, others.count);
    View right = View.of(others.values, others.count, width).t();
    Parallel.forEach(
        Math.ceilDiv(count, BAND),
        band -> Blas.multiplyFloats(band(band), right, 0, product.band(band)));
    return product;
  }

  /** The sum of each row's outer product with itself. */
  public Rows scatter() {
    Rows scatter = zeros(width, width);
    View rows = View.of(values, count, width);
    Blas.multiplyFloats(rows.t(), rows, 0, View.of(scatter.values, width, width));
    return scatter;
  }

  private View band(int band) {
    long start = (long) band * BAND * width * Float.BYTES;
    int rows = Math.min(BAND, count - band * BAND);
    return View.of(MemorySegment.ofArray(values).asSlice(start), rows, width);
  }
}
