package tragus.demo.synthetic.face;

import java.util.List;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.vision.Picture;

/** Takes the picture of a portrait: the head's pose, the exposure and the grain of the medium. */
final class SimulatedCamera {
  private static final int WIDTH = 320;
  private static final int HEIGHT = 400;

  private final SeededRandom random;
  private final double centreColumn;
  private final double centreRow;
  private final double cos;
  private final double sin;
  private final double yaw;
  private final double nod;

  SimulatedCamera(SeededRandom random) {
    this.random = random;
    centreColumn = random.around(WIDTH / 2.0, 2.5);
    centreRow = random.around(178, 3);
    double pitch = random.around(0.755, 0.015);
    double roll = random.around(0, 0.035);
    cos = pitch * StrictMath.cos(roll);
    sin = pitch * StrictMath.sin(roll);
    yaw = random.around(0, 0.055);
    nod = random.around(0, 0.04);
  }

  Picture shoot(FaceCanvas canvas, Modality modality) {
    List<Layer> channels =
        modality == Modality.THERMAL
            ? List.of(canvas.channels().getFirst().soft(1.1))
            : canvas.channels();
    double exposure = random.around(1.02, 0.03);
    double noise = modality == Modality.PHOTO ? 0.007 : 0.013;
    PencilHatching pencil = new PencilHatching(random);
    int[] argb = new int[WIDTH * HEIGHT];
    for (int i = 0; i < argb.length; i++) {
      int column = i % WIDTH;
      int row = i / WIDTH;
      double u = cos * (column - centreColumn) - sin * (centreRow - row);
      double v = sin * (column - centreColumn) + cos * (centreRow - row);
      double near = nearness(u, v);
      double x = u - yaw * near;
      double y = v - nod * near;
      double grain = random.around(0, noise);
      int rgb = 0;
      for (Layer channel : channels) {
        double value =
            modality == Modality.SKETCH
                ? pencil.render(channel.at(x, y), column, row)
                : exposure * channel.at(x, y) + grain;
        rgb = rgb << 8 | (int) (255 * ScalarField.unit(value) + 0.5);
      }
      argb[i] = 0xff000000 | (channels.size() == 1 ? rgb * 0x010101 : rgb);
    }
    return new Picture(WIDTH, HEIGHT, argb);
  }

  /** Where the pupils, this far to either side of the portrait's origin, come to lie. */
  Eyes eyes(double offset) {
    double[] left = pixel(-offset);
    double[] right = pixel(offset);
    return new Eyes(left[0], left[1], right[0], right[1]);
  }

  private double[] pixel(double x) {
    double u = x;
    double v = 0;
    for (int round = 0; round < 6; round++) {
      double near = nearness(u, v);
      u = x + yaw * near;
      v = nod * near;
    }
    double square = cos * cos + sin * sin;
    return new double[] {
      centreColumn + (cos * u + sin * v) / square, centreRow - (cos * v - sin * u) / square
    };
  }

  /** How far a typical face stands out here, and so how far this place moves as the head turns. */
  private static double nearness(double x, double y) {
    double face = ScalarField.unit(1 - x * x / (85 * 85) - (y + 10) * (y + 10) / (150 * 150));
    double nose = ScalarField.unit(1 - x * x / (24 * 24) - (y + 30) * (y + 30) / (36 * 36));
    return 65 * ScalarField.ease(face) + 18 * nose * nose;
  }
}
