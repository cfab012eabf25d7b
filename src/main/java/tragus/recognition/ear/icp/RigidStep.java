package tragus.recognition.ear.icp;

import tragus.numeric.Cholesky;
import tragus.recognition.ear.preprocess.RigidTransform;

/**
 * One step of point-to-plane ICP: the weighted least squares for three small turns and three
 * shifts. A search spends most of its time here, so the sums are written out.
 */
final class RigidStep {
  /** What a turn and a shift cost, which keeps a smooth remnant of an ear from sliding away. */
  private static final double TURN_COST = 20;

  private static final double SHIFT_COST = 0.1;

  /** The upper triangle of the normal equations, in rows of six. */
  private final double[] normal = new double[36];

  private final double[] right = new double[6];

  private RigidStep() {}

  /**
   * The motion that brings the points closer to the surface than this one does.
   *
   * @param reach as in {@link TangentPlane#weight}
   */
  static RigidTransform after(
      RigidTransform motion, PinnaPoints pinna, TangentPlane surface, double reach) {
    var step = new RigidStep();
    float[] points = pinna.points();
    for (int i = 0; i < points.length; i += 3) {
      // As PinnaPoints.moved gives them, without a new array for every step.
      float x = (float) motion.x(points[i], points[i + 1], points[i + 2]);
      float y = (float) motion.y(points[i], points[i + 1], points[i + 2]);
      float z = (float) motion.z(points[i], points[i + 1], points[i + 2]);
      if (surface.slopesUnder(x, y, z)) {
        step.add(x, y, z, surface, reach * reach);
      }
    }
    return motion.then(step.solved());
  }

  /** The plane's normal is (nx, ny, 1), and the weight makes up for its length with no root. */
  private void add(double x, double y, double z, TangentPlane plane, double reachSquared) {
    double nx = -plane.slopeX;
    double ny = -plane.slopeY;
    double above = plane.above;
    double lengthSquared = 1 + nx * nx + ny * ny;
    double fade = reachSquared / (reachSquared * lengthSquared + above * above);
    double weight = fade * fade * lengthSquared;
    double aboutX = y - z * ny;
    double aboutY = z * nx - x;
    double aboutZ = x * ny - y * nx;

    double row = weight * aboutX;
    normal[0] += row * aboutX;
    normal[1] += row * aboutY;
    normal[2] += row * aboutZ;
    normal[3] += row * nx;
    normal[4] += row * ny;
    normal[5] += row;
    right[0] -= row * above;
    row = weight * aboutY;
    normal[7] += row * aboutY;
    normal[8] += row * aboutZ;
    normal[9] += row * nx;
    normal[10] += row * ny;
    normal[11] += row;
    right[1] -= row * above;
    row = weight * aboutZ;
    normal[14] += row * aboutZ;
    normal[15] += row * nx;
    normal[16] += row * ny;
    normal[17] += row;
    right[2] -= row * above;
    row = weight * nx;
    normal[21] += row * nx;
    normal[22] += row * ny;
    normal[23] += row;
    right[3] -= row * above;
    row = weight * ny;
    normal[28] += row * ny;
    normal[29] += row;
    right[4] -= row * above;
    normal[35] += weight;
    right[5] -= weight * above;
  }

  private RigidTransform solved() {
    for (int row = 0; row < 6; row++) {
      normal[7 * row] += row < 3 ? TURN_COST : SHIFT_COST;
    }
    return Cholesky.solve(normal, right)
        .map(
            by ->
                RigidTransform.turn(by[0], by[1], by[2])
                    .then(RigidTransform.shift(by[3], by[4], by[5])))
        .orElse(RigidTransform.NONE);
  }
}
