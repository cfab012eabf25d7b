package tragus.recognition.ear.icp;

import java.util.Arrays;
import tragus.numeric.Cholesky;
import tragus.recognition.ear.preprocess.MillimetreGrid;

/**
 * The slight, smooth bending by which two scans of one ear differ, as a shift at each node of a
 * coarse grid. It is too stiff to give one person another's folds.
 */
final class NonRigidWarp {
  private static final MillimetreGrid NODES = new MillimetreGrid(-20, 42, 12, 6, 7);
  private static final int UNKNOWNS = 3 * NODES.size();

  /** A point ties together only the four nodes around it. */
  private static final int BAND = 3 * (NODES.columns() + 2);

  private static final int STEPS = 2;

  private static final double REACH_MM = 1;

  private final double[] shifts = new double[UNKNOWNS];

  /** For the point last given to {@link #surround}, its four nodes and their shares in it. */
  private final int[] nodes = new int[4];

  private final double[] shares = new double[4];

  private NonRigidWarp() {}

  /**
   * The bending that brings an aligned pinna closest to a surface.
   *
   * @param stiffness what a node's shift costs, against the distances of points that stand for 4
   *     mm² each
   */
  static NonRigidWarp fit(PinnaPoints aligned, TangentPlane surface, double stiffness) {
    var warp = new NonRigidWarp();
    for (int step = 0; step < STEPS; step++) {
      warp.improve(aligned, surface, stiffness);
    }
    return warp;
  }

  PinnaPoints bent(PinnaPoints aligned) {
    float[] bent = aligned.points().clone();
    for (int i = 0; i < bent.length; i += 3) {
      surround(bent[i], bent[i + 1]);
      for (int axis = 0; axis < 3; axis++) {
        bent[i + axis] += (float) shift(axis);
      }
    }
    return new PinnaPoints(bent, aligned.area());
  }

  private void improve(PinnaPoints aligned, TangentPlane surface, double stiffness) {
    double[] normal = new double[UNKNOWNS * UNKNOWNS];
    double[] right = new double[UNKNOWNS];
    float[] points = aligned.points();
    double[] jacobian = new double[12];
    int[] unknown = new int[12];
    for (int i = 0; i < points.length; i += 3) {
      surround(points[i], points[i + 1]);
      if (surface.under(points[i] + shift(0), points[i + 1] + shift(1), points[i + 2] + shift(2))) {
        for (int k = 0; k < 12; k++) {
          unknown[k] = 3 * nodes[k / 3] + k % 3;
          jacobian[k] =
              shares[k / 3] * (k % 3 == 0 ? surface.nx : k % 3 == 1 ? surface.ny : surface.nz);
        }
        double weight = surface.weight(REACH_MM);
        for (int row = 0; row < 12; row++) {
          right[unknown[row]] -= weight * jacobian[row] * surface.distance;
          for (int column = row; column < 12; column++) {
            normal[unknown[row] * UNKNOWNS + unknown[column]] +=
                weight * jacobian[row] * jacobian[column];
          }
        }
      }
    }
    for (int i = 0; i < UNKNOWNS; i++) {
      normal[i * UNKNOWNS + i] += stiffness;
      right[i] -= stiffness * shifts[i];
    }
    Cholesky.solve(normal, right, BAND)
        .ifPresent(change -> Arrays.setAll(shifts, i -> shifts[i] + change[i]));
  }

  private void surround(double x, double y) {
    double column = Math.clamp(NODES.column(x), 0, NODES.columns() - 1.001);
    double row = Math.clamp(NODES.row(y), 0, NODES.rows() - 1.001);
    int left = (int) column;
    int top = (int) row;
    for (int k = 0; k < 4; k++) {
      nodes[k] = (top + k / 2) * NODES.columns() + left + k % 2;
      shares[k] =
          (k % 2 == 0 ? left + 1 - column : column - left) * (k < 2 ? top + 1 - row : row - top);
    }
  }

  private double shift(int axis) {
    double shift = 0;
    for (int k = 0; k < 4; k++) {
      shift += shares[k] * shifts[3 * nodes[k] + axis];
    }
    return shift;
  }
}
