package tragus.demo.synthetic.canvas;

import java.util.Arrays;

/**
 * Turns outlines into masks: layers that hold 1 inside and 0 outside.
 *
 * @param scale pixels to the millimetre
 */
public record MaskPainter(double scale) {
  /** Zeros on at least this rectangle. */
  public Layer blank(double left, double bottom, double right, double top) {
    int column = (int) Math.floor(left * scale) - 1;
    int row = (int) Math.floor(-top * scale) - 1;
    return new Layer(
        scale, column, row, (int) ((right - left) * scale) + 5, (int) ((top - bottom) * scale) + 5);
  }

  /** A bell that is 1 in the middle and ends at these radii. */
  public Layer blob(double x, double y, double wide, double high) {
    Layer blob = blank(x - wide, y - high, x + wide, y + high);
    for (int row = 0, i = 0; row < blob.height; row++) {
      double v = (blob.y(row) - y) / high;
      for (int column = 0; column < blob.width; column++, i++) {
        double u = (blob.x(column) - x) / wide;
        double rest = ScalarField.unit(1 - u * u - v * v);
        blob.values[i] = (float) (rest * rest * rest);
      }
    }
    return blob;
  }

  public Layer oval(double x, double y, double wide, double high) {
    double u = wide * Math.sqrt(0.5);
    double v = high * Math.sqrt(0.5);
    return fill(
        Spline.loop(wide, 0, u, v, 0, high, -u, v, -wide, 0, -u, -v, 0, -high, u, -v).moved(x, y));
  }

  /** A rounded ridge along the curve, with radii spread evenly from its start to its end. */
  public Layer ridge(Spline curve, double... radii) {
    double widest = Arrays.stream(radii).max().orElseThrow();
    Layer ridge = around(curve, widest);
    int pieces = curve.xs.length - 1;
    int reach = (int) (widest * scale) + 1;
    for (int piece = 0; piece < pieces; piece++) {
      double u = curve.xs[piece] * scale - ridge.left;
      double v = -curve.ys[piece] * scale - ridge.top;
      double du = (curve.xs[piece + 1] - curve.xs[piece]) * scale;
      double dv = (curve.ys[piece] - curve.ys[piece + 1]) * scale;
      double first = Spline.along(radii, piece / (double) pieces) * scale;
      double last = Spline.along(radii, (piece + 1.0) / pieces) * scale;
      int lastRow = Math.min(ridge.height - 1, (int) Math.max(v, v + dv) + reach);
      int lastColumn = Math.min(ridge.width - 1, (int) Math.max(u, u + du) + reach);
      for (int row = Math.max(0, (int) Math.min(v, v + dv) - reach); row <= lastRow; row++) {
        for (int column = Math.max(0, (int) Math.min(u, u + du) - reach);
            column <= lastColumn;
            column++) {
          double t =
              ScalarField.unit(((column - u) * du + (row - v) * dv) / (du * du + dv * dv + 1e-9));
          double across = column - u - t * du;
          double down = row - v - t * dv;
          double radius = ScalarField.mix(first, last, t);
          double rest =
              ScalarField.unit(1 - (across * across + down * down) / (radius * radius + 1e-9));
          int i = row * ridge.width + column;
          ridge.values[i] = Math.max(ridge.values[i], (float) (rest * rest));
        }
      }
    }
    return ridge;
  }

  /** The inside of the outline, with smooth edges. */
  public Layer fill(Spline outline) {
    int lines = 4;
    Layer shape = around(outline, 0);
    for (int row = 0; row < shape.height; row++) {
      for (int line = 0; line < lines; line++) {
        double[] cuts =
            cuts(outline.xs, outline.ys, shape.y(row) + ((line + 0.5) / lines - 0.5) / scale);
        // Only the changes along the row are written; summing them up then fills it.
        for (int cut = 0; cut < cuts.length; cut++) {
          double u = cuts[cut] * scale - shape.left + 0.5;
          float step = (cut % 2 == 0 ? 1f : -1f) / lines;
          float late = Math.round((u - (int) u) * 64) / 64f;
          shape.values[row * shape.width + (int) u] += step * (1 - late);
          shape.values[row * shape.width + (int) u + 1] += step * late;
        }
      }
      for (int i = row * shape.width + 1; i < (row + 1) * shape.width; i++) {
        shape.values[i] += shape.values[i - 1];
      }
    }
    return shape;
  }

  /** The heights of a convex outline blown up like a cushion; a circle becomes half a ball. */
  public Layer dome(Spline outline) {
    Layer dome = around(outline, 0);
    double[][] columns = new double[dome.width][];
    Arrays.setAll(columns, column -> cuts(outline.ys, outline.xs, dome.x(column)));
    for (int row = 0; row < dome.height; row++) {
      double[] cuts = cuts(outline.xs, outline.ys, dome.y(row));
      for (int column = 0; column < dome.width; column++) {
        double across = chord(cuts, dome.x(column));
        double down = chord(columns[column], dome.y(row));
        if (across > 0 && down > 0) {
          dome.values[row * dome.width + column] =
              (float) Math.sqrt(2 * across * down / (across + down));
        }
      }
    }
    return dome;
  }

  private static double chord(double[] cuts, double place) {
    return cuts.length == 0 ? 0 : (place - cuts[0]) * (cuts[cuts.length - 1] - place);
  }

  /** Where the closed outline crosses a level, in rising order. */
  private static double[] cuts(double[] along, double[] across, double level) {
    double[] cuts = new double[4];
    int count = 0;
    for (int i = 0, before = along.length - 1; i < along.length; before = i++) {
      if ((across[i] < level) != (across[before] < level)) {
        cuts = count < cuts.length ? cuts : Arrays.copyOf(cuts, 2 * count);
        cuts[count++] =
            ScalarField.mix(
                along[before], along[i], (level - across[before]) / (across[i] - across[before]));
      }
    }
    Arrays.sort(cuts, 0, count);
    return Arrays.copyOf(cuts, count);
  }

  private Layer around(Spline curve, double margin) {
    var xs = Arrays.stream(curve.xs).summaryStatistics();
    var ys = Arrays.stream(curve.ys).summaryStatistics();
    return blank(
        xs.getMin() - margin, ys.getMin() - margin, xs.getMax() + margin, ys.getMax() + margin);
  }
}
