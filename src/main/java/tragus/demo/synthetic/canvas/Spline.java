package tragus.demo.synthetic.canvas;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** A smooth line, kept as many short straight pieces. */
public final class Spline {
  private static final int PIECES = 6;

  final double[] xs;
  final double[] ys;

  private Spline(double[] xs, double[] ys) {
    this.xs = xs;
    this.ys = ys;
  }

  /** The Catmull-Rom spline through the points (x, y, x, y, ...). */
  public static Spline through(double... points) {
    return new Spline(spline(points, 0, false), spline(points, 1, false));
  }

  public static Spline loop(double... points) {
    return new Spline(spline(points, 0, true), spline(points, 1, true));
  }

  /** The X that lies this share (0 to 1) along the curve. */
  public double x(double share) {
    return along(xs, share);
  }

  public double y(double share) {
    return along(ys, share);
  }

  public Spline moved(double right, double up) {
    return bent((x, _) -> x + right, (_, y) -> y + up);
  }

  public Spline scaled(double wide, double high) {
    return bent((x, _) -> x * wide, (_, y) -> y * high);
  }

  public Spline bent(ScalarField newX, ScalarField newY) {
    var bent = new Spline(new double[xs.length], new double[xs.length]);
    for (int i = 0; i < xs.length; i++) {
      bent.xs[i] = newX.at(xs[i], ys[i]);
      bent.ys[i] = newY.at(xs[i], ys[i]);
    }
    return bent;
  }

  /** The stretch between two shares of the length; backwards if the first is the larger. */
  public Spline part(double from, double to) {
    int pieces = 2 + (int) (Math.abs(to - from) * xs.length);
    var part = new Spline(new double[pieces + 1], new double[pieces + 1]);
    for (int i = 0; i <= pieces; i++) {
      part.xs[i] = x(from + (to - from) * i / pieces);
      part.ys[i] = y(from + (to - from) * i / pieces);
    }
    return part;
  }

  /** The curve that lies this share of the way to another. */
  public Spline toward(Spline other, double share) {
    var between = new Spline(new double[xs.length], new double[xs.length]);
    for (int i = 0; i < xs.length; i++) {
      between.xs[i] = ScalarField.mix(xs[i], other.x(i / (xs.length - 1.0)), share);
      between.ys[i] = ScalarField.mix(ys[i], other.y(i / (xs.length - 1.0)), share);
    }
    return between;
  }

  public Spline then(Spline next) {
    return new Spline(joined(xs, next.xs), joined(ys, next.ys));
  }

  public Spline reversed() {
    return part(1, 0);
  }

  /** Values spread evenly from 0 to 1, read between them. */
  static double along(double[] values, double share) {
    double place = ScalarField.unit(share) * (values.length - 1);
    int before = (int) place;
    return ScalarField.mix(
        values[before], values[Math.min(before + 1, values.length - 1)], place - before);
  }

  private static double[] joined(double[] first, double[] second) {
    return DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
  }

  private static double[] spline(double[] points, int axis, boolean closed) {
    int count = points.length / 2;
    double[] line = new double[(closed ? count : count - 1) * PIECES + 1];
    double[] p = new double[4];
    for (int i = 0; i < line.length; i++) {
      for (int k = 0; k < 4; k++) {
        int knot = i / PIECES + k - 1;
        p[k] =
            points[
                axis + 2 * (closed ? Math.floorMod(knot, count) : Math.clamp(knot, 0, count - 1))];
      }
      double t = i % PIECES / (double) PIECES;
      double square = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3];
      double cube = 3 * (p[1] - p[2]) + p[3] - p[0];
      line[i] = p[1] + t * (p[2] - p[0] + t * (square + t * cube)) / 2;
    }
    return line;
  }
}
