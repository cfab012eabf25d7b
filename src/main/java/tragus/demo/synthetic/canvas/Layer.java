package tragus.demo.synthetic.canvas;

/**
 * Values on a rectangle of pixels, and zero around it: a shape's coverage, a height or a colour.
 * Layers of one {@link MaskPainter} share a lattice, so work on a small shape touches only its
 * pixels.
 */
public final class Layer implements ScalarField {
  final double scale;
  final int left;
  final int top;
  final int width;
  final int height;
  final float[] values;

  Layer(double scale, int left, int top, int width, int height) {
    this.scale = scale;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.values = new float[width * height];
  }

  /** What a pixel becomes, from its place and its value. */
  @FunctionalInterface
  public interface PixelChange {
    double of(double x, double y, double value);
  }

  @Override
  public double at(double x, double y) {
    double u = x * scale - left;
    double v = -y * scale - top;
    if (!(u >= 0 && v >= 0 && u < width - 1 && v < height - 1)) {
      return 0;
    }
    int i = ((int) v) * width + (int) u;
    double across = u - (int) u;
    return ScalarField.mix(
        ScalarField.mix(values[i], values[i + 1], across),
        ScalarField.mix(values[i + width], values[i + width + 1], across),
        v - (int) v);
  }

  /** A copy in which every pixel but the zeros is changed. */
  public Layer map(PixelChange change) {
    var changed = new Layer(scale, left, top, width, height);
    for (int row = 0, i = 0; row < height; row++) {
      double y = y(row);
      for (int column = 0; column < width; column++, i++) {
        changed.values[i] = values[i] == 0 ? 0 : (float) change.of(x(column), y, values[i]);
      }
    }
    return changed;
  }

  public Layer times(ScalarField factor) {
    return map((x, y, value) -> value * factor.at(x, y));
  }

  public Layer without(Layer shape) {
    return map((x, y, value) -> value * (1 - shape.at(x, y)));
  }

  /** A blurred copy, grown to hold what spreads. */
  public Layer soft(double sigma) {
    int margin = (int) (3 * sigma * scale) + 1;
    var soft =
        new Layer(scale, left - margin, top - margin, width + 2 * margin, height + 2 * margin);
    soft.add(this, 1);
    Blur.apply(soft.values, soft.width, sigma * scale);
    return soft;
  }

  public void add(Layer shape, double amount) {
    blend(shape, (float) amount, 0);
  }

  /** Lays a value over this layer as far as the shape covers it. */
  public void cover(Layer shape, double value, double opacity) {
    blend(shape, (float) (value * opacity), (float) opacity);
  }

  /** Multiplies by 1 + amount where the shape is 1. */
  public void gain(Layer shape, double amount) {
    blend(shape, 0, (float) -amount);
  }

  /** Lays a value along a line one pixel wide that fades at both ends: a hair or a pencil mark. */
  public void scratch(Spline line, double value, double opacity) {
    int pieces = line.xs.length - 1;
    for (int piece = 0; piece < pieces; piece++) {
      double dx = (line.xs[piece + 1] - line.xs[piece]) * scale;
      double dy = (line.ys[piece] - line.ys[piece + 1]) * scale;
      double length = Math.sqrt(dx * dx + dy * dy);
      int steps = (int) length + 1;
      for (int step = 0; step < steps; step++) {
        double t = (step + 0.5) / steps;
        double along = (piece + t) / pieces;
        double weight = opacity * length / steps * ScalarField.unit(5 * Math.min(along, 1 - along));
        dot(
            line.xs[piece] * scale - left + t * dx,
            -line.ys[piece] * scale - top + t * dy,
            value,
            weight);
      }
    }
  }

  double x(int column) {
    return (left + column) / scale;
  }

  double y(int row) {
    return -(top + row) / scale;
  }

  private void dot(double u, double v, double value, double weight) {
    if (u >= 0 && v >= 0 && u < width - 1 && v < height - 1) {
      int i = ((int) v) * width + (int) u;
      double right = u - (int) u;
      double down = v - (int) v;
      pull(i, value, weight * (1 - right) * (1 - down));
      pull(i + 1, value, weight * right * (1 - down));
      pull(i + width, value, weight * (1 - right) * down);
      pull(i + width + 1, value, weight * right * down);
    }
  }

  private void pull(int pixel, double value, double share) {
    values[pixel] = (float) ScalarField.mix(values[pixel], value, share);
  }

  private void blend(Layer shape, float added, float removed) {
    int from = Math.max(left, shape.left);
    int count = Math.min(left + width, shape.left + shape.width) - from;
    int end = Math.min(top + height, shape.top + shape.height);
    for (int row = Math.max(top, shape.top); row < end; row++) {
      int own = (row - top) * width + from - left;
      int other = (row - shape.top) * shape.width + from - shape.left;
      for (int i = 0; i < count; i++) {
        values[own + i] += shape.values[other + i] * (added - removed * values[own + i]);
      }
    }
  }
}
