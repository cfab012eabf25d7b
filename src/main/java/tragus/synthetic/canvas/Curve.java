package tragus.synthetic.canvas;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** A smooth line, kept as many short straight pieces. */
public final class Curve {
  private static final int PIECES = 6;

  final double[] xs;
  final double[] ys;

  private Curve(double[] xs, double[] ys) {
    this.xs = xs;
    this.ys = ys;
  }

  /** The Catmull-Rom spline through the points (x, y, x, y, ...). */
  public static Curve through(double... points) {
    return new Curve(spline(points, 0, false), spline(points, 1, false));
  }

  public static Curve loop(double... points) {
    return new Curve(spline(points, 0, true), spline(points, 1, true));
  }

  /** The X that lies this share (0 to 1) along the curve. */
  public double x(double share) {
    return along(xs, share);
  }

  public double y(double share) {
    return along(ys, share);
  }

  public Curve moved(double right, double up) {
    return bent((x, _) -> x + right, (_, y) -> y + up);
  }

  public Curve scaled(double wide, double high) {
    return bent((x, _) -> x * wide, (_, y) -> y * high);
  }

  public Curve bent(Field newX, Field newY) {
    var bent = new Curve(new double[xs.length], new double[xs.length]);
    for (int i = 0; i < xs.length; i++) {
      bent.xs[i] = newX.at(xs[i], ys[i]);
      bent.ys[i] = newY.at(xs[i], ys[i]);
    }
    return bent;
  }

  /** The stretch between two shares of the length; backwards if the first is the larger. */
  public Curve part(double from, double to) {
    int pieces = 2 + (int) (Math.abs(to - from) * xs.length);
    var part = new Curve(new double[pieces + 1], new double[pieces + 1]);
    for (int i = 0; i <= pieces; i++) {
      part.xs[i] = x(from + (to - from) * i / pieces);
      part.ys[i] = y(from + (to - from) * i / pieces);
    }
    return part;
  }

  /** The curve that lies this share of the way to another. */
  public Curve toward(Curve other, double share) {
    var between = new Curve(new double[xs.length], new double[xs.length]);
    for (int i = 0; i < xs.length; i++) {
      between.xs[i] = Field.mix(xs[i], other.x(i / (xs.length - 1.0)), share);
      between.ys[i] = Field.mix(ys[i], other.y(i / (xs.length - 1.0)), share);
    }
    return between;
  }

  public Curve then(Curve next) {
    return new Curve(joined(xs, next.xs), joined(ys, next.ys));
  }

  public Curve reversed() {
    return part(1, 0);
  }

  /** Values spread evenly from 0 to 1, read between them. */
  static double along(double[] values, double share) {
    double place = Field.unit(share) * (values.length - 1);
    int before = (int) place;
    return Field.mix(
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
