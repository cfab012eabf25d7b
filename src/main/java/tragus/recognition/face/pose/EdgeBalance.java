package tragus.recognition.face.pose;

import java.util.List;
import java.util.stream.IntStream;
import tragus.core.sample.Raster;
import tragus.numeric.Floats;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.GenericHead;
import tragus.vision.Filters;
import tragus.vision.Gradient;

/**
 * Yaw with no network. When a head turns, its nose and the outline of its far cheek bring edges to
 * the side that it faces, while the near side shows a smooth cheek and then the ear.
 */
final class EdgeBalance {
  /**
   * A place on the picture's right that is weighed against its twin on the left.
   *
   * @param lines whether level dark lines count there, or all edges
   * @param degrees the yaw that it adds if everything lies on the right
   */
  private record Cue(boolean lines, double degrees, Raster weights) {
    static Cue at(double x, double y, double width, double height, boolean lines, double degrees) {
      double[] across = bell(FaceCrop.WIDTH, FaceCrop.column(x), width);
      double[] down = bell(FaceCrop.HEIGHT, FaceCrop.row(y), height);
      return new Cue(
          lines,
          degrees,
          Raster.of(across.length, down.length, (column, row) -> across[column] * down[row]));
    }

    /** Along one side of the halved crop. */
    private static double[] bell(int pixels, double middle, double reach) {
      return IntStream.range(0, pixels / 2)
          .mapToDouble(i -> GenericHead.bell((2 * i + 0.5 - middle) / FaceCrop.UNIT / reach))
          .toArray();
    }
  }

  private static final List<Cue> CUES =
      List.of(
          Cue.at(0.35, 0.6, 0.21, 0.28, false, 21), // the nose
          Cue.at(0.7, 0.7, 0.21, 0.42, false, 16), // the cheek
          Cue.at(0.45, 1.2, 0.28, 0.35, false, 32), // the chin
          Cue.at(1.3, 0.5, 0.28, 0.57, false, -6), // the ear
          Cue.at(0.45, 1.2, 0.28, 0.35, true, -19), // the corner of the mouth
          Cue.at(1, 0, 0.21, 0.42, true, -14)); // the end of the brow

  private EdgeBalance() {}

  /** In degrees, for a {@link FaceCrop}. */
  static double yaw(Raster crop) {
    Raster smooth =
        Filters.gaussian(halved(crop), 0.8).map(grey -> Math.log(Math.max(0, grey) + 0.1));
    Raster edges = Gradient.of(smooth).polar().length();
    Raster lines =
        Gradient.of(Gradient.of(Filters.gaussian(smooth, 0.7)).y())
            .y()
            .map(bend -> Math.max(0, bend));
    double yaw = 0;
    for (Cue cue : CUES) {
      Raster counted = cue.lines ? lines : edges;
      double right = Floats.dot(counted.values(), cue.weights.values());
      double left = Floats.dot(counted.mirrored().values(), cue.weights.values());
      yaw += cue.degrees * (right - left) / (right + left + 1e-3);
    }
    return yaw;
  }

  private static Raster halved(Raster crop) {
    return Filters.resized(crop, crop.width() / 2, crop.height() / 2);
  }
}
