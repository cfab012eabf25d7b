package tragus.recognition.ear.preprocess;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import tragus.core.Problem;
import tragus.core.sample.RangeScan;

/** Converts between a scan's pixels and millimetres, which perspective relates only locally. */
public final class ScanGeometry {
  /** Wide enough to reach across the hole that a canal often leaves. */
  private static final double REACH_MM = 14;

  private ScanGeometry() {}

  /** A pixel with its X and Y, and the millimetres between the pixels around it. */
  public record ScanPoint(double column, double row, double x, double y, double pitch) {}

  /** The median distance between neighbouring points, or NaN if no point has a neighbour. */
  public static double pitch(RangeScan scan) {
    return pitch(scan, 0, 0, scan.width(), scan.height());
  }

  public static ScanPoint atPixel(RangeScan scan, double column, double row) {
    ScanPoint near = around(scan, column, row);
    return new ScanPoint(
        column,
        row,
        near.x + (column - near.column) * near.pitch,
        near.y - (row - near.row) * near.pitch,
        near.pitch);
  }

  public static ScanPoint atMillimetres(RangeScan scan, double x, double y) {
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    float[] xs = scan.x().values();
    float[] ys = scan.y().values();
    for (int i = 0; i < xs.length; i++) {
      double distance = (xs[i] - x) * (xs[i] - x) + (ys[i] - y) * (ys[i] - y);
      if (distance < least) {
        least = distance;
        nearest = i;
      }
    }
    int row = nearest / scan.width();
    ScanPoint near = atPixel(scan, nearest % scan.width(), row);
    return atPixel(
        scan, near.column + (x - near.x) / near.pitch, near.row - (y - near.y) / near.pitch);
  }

  /** The mean of the points around a pixel. */
  private static ScanPoint around(RangeScan scan, double column, double row) {
    int reach = (int) Math.ceil(REACH_MM / pitch(scan));
    int left = (int) Math.max(0, column - reach);
    int top = (int) Math.max(0, row - reach);
    int right = (int) Math.min(scan.width(), column + reach + 1);
    int bottom = (int) Math.min(scan.height(), row + reach + 1);
    double pitch = pitch(scan, left, top, right, bottom);
    if (!(pitch > 0)) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
          "The scan has no surface where the ear was placed. Move the mark to the ear canal.");
    }
    double[] sum = new double[5];
    for (int r = top; r < bottom; r++) {
      for (int c = left; c < right; c++) {
        if (scan.has(c, r)) {
          sum[0] += c;
          sum[1] += r;
          sum[2] += scan.x().at(c, r);
          sum[3] += scan.y().at(c, r);
          sum[4]++;
        }
      }
    }
    return new ScanPoint(sum[0] / sum[4], sum[1] / sum[4], sum[2] / sum[4], sum[3] / sum[4], pitch);
  }

  private static double pitch(RangeScan scan, int left, int top, int right, int bottom) {
    int across = Math.max(1, (right - left) / 40);
    int down = Math.max(1, (bottom - top) / 40);
    var steps = DoubleStream.builder();
    for (int r = top; r < bottom; r += down) {
      for (int c = left; c + 1 < right; c += across) {
        double step = Math.abs(scan.x().at(c + 1, r) - scan.x().at(c, r));
        if (Double.isFinite(step)) {
          steps.add(step);
        }
      }
    }
    double[] sorted = steps.build().toArray();
    Arrays.sort(sorted);
    return sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2];
  }
}
