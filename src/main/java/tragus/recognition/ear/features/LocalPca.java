package tragus.recognition.ear.features;

import tragus.core.sample.Raster;

/**
 * For each point, how much further the surface around it spreads along its first principal axis
 * than along its second (Zhang, Ding, Li and Shen, 2014).
 */
final class LocalPca {
  private static final int REACH = 4;

  /** The region's depth runs from 0 to 1 over about this many of its pixels. */
  private static final double DEPTH_PIXELS = 40;

  private LocalPca() {}

  static Raster of(Raster depth) {
    return Raster.of(depth.width(), depth.height(), (c, r) -> elongation(covariance(depth, c, r)));
  }

  /** The xx, yy, zz, xy, xz and yz of the points that lie within a ball. */
  private static double[] covariance(Raster depth, int column, int row) {
    double[] sum = new double[3];
    double[] products = new double[6];
    int count = 0;
    for (int y = -REACH; y <= REACH; y++) {
      for (int x = -REACH; x <= REACH; x++) {
        double z = DEPTH_PIXELS * (depth.between(column + x, row + y) - depth.at(column, row));
        if (x * x + y * y + z * z <= (REACH + 0.5) * (REACH + 0.5)) {
          count++;
          sum[0] += x;
          sum[1] += y;
          sum[2] += z;
          products[0] += x * x;
          products[1] += y * y;
          products[2] += z * z;
          products[3] += x * y;
          products[4] += x * z;
          products[5] += y * z;
        }
      }
    }
    int[] first = {0, 1, 2, 0, 0, 1};
    int[] second = {0, 1, 2, 1, 2, 2};
    for (int i = 0; i < products.length; i++) {
      products[i] = (products[i] - sum[first[i]] * sum[second[i]] / count) / count;
    }
    return products;
  }

  /** The difference of the two longest axes, from the closed form of a 3 × 3 eigenproblem. */
  private static double elongation(double[] m) {
    double mean = (m[0] + m[1] + m[2]) / 3;
    double a = m[0] - mean;
    double b = m[1] - mean;
    double c = m[2] - mean;
    double off = m[3] * m[3] + m[4] * m[4] + m[5] * m[5];
    double spread = Math.sqrt((a * a + b * b + c * c + 2 * off) / 6);
    if (spread == 0) {
      return 0;
    }
    double determinant =
        a * b * c + 2 * m[3] * m[4] * m[5] - a * m[5] * m[5] - b * m[4] * m[4] - c * m[3] * m[3];
    double angle = Math.acos(Math.clamp(determinant / (2 * Math.pow(spread, 3)), -1, 1)) / 3;
    double longest = mean + 2 * spread * Math.cos(angle);
    double next = mean + 2 * spread * Math.cos(angle - 2 * Math.PI / 3);
    return Math.sqrt(longest) - Math.sqrt(Math.max(0, next));
  }
}
