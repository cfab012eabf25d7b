package tragus.demo.synthetic.canvas;

/** A nearly Gaussian blur whose cost does not grow with its width: four running averages. */
final class Blur {
  private Blur() {}

  static void apply(float[] values, int width, double sigma) {
    // Each average that keeps the share k of its past adds a variance of k / (1 - k)^2.
    double variance = sigma * sigma / 4;
    float keep = (float) (1 + (1 - Math.sqrt(1 + 4 * variance)) / (2 * variance));
    int height = values.length / width;
    float[] turned = new float[values.length];
    downColumns(values, width, keep);
    transpose(values, width, turned);
    downColumns(turned, height, keep);
    transpose(turned, height, values);
  }

  private static void downColumns(float[] values, int width, float keep) {
    for (int round = 0; round < 2; round++) {
      for (int i = width; i < values.length; i++) {
        values[i] += keep * (values[i - width] - values[i]);
      }
      for (int i = values.length - width - 1; i >= 0; i--) {
        values[i] += keep * (values[i + width] - values[i]);
      }
    }
  }

  private static void transpose(float[] from, int width, float[] to) {
    int height = from.length / width;
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        // Tails too faint to see would become subnormal numbers, which are very slow.
        float value = from[row * width + column];
        to[column * height + row] = Math.abs(value) < 1e-5f ? 0 : value;
      }
    }
  }
}
