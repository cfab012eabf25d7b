package tragus.recognition.face.align;

import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.vision.Filters;

/** A face that is nobody's, shaded from the generic head, on which a new network is tried. */
public final class DrawnFace {
  private DrawnFace() {}

  public static Sample.Face sample() {
    var eyes =
        new Eyes(FaceCrop.column(-0.5), FaceCrop.row(0), FaceCrop.column(0.5), FaceCrop.row(0));
    return new Sample.Face(
        Modality.PHOTO, Filters.gaussian(FaceCrop.draw(DrawnFace::grey), 1.2), eyes);
  }

  private static double grey(double x, double y) {
    if (Math.hypot(x / 1.1, (y - 0.3) / 1.5) > 1) {
      boolean hair = Math.hypot(x / 1.3, (y + 0.3) / 1.4) < 1;
      boolean neck = y > 1 && Math.abs(x) < 0.7;
      return hair ? 0.12 : (neck ? 0.4 : 0.9);
    }
    double lit =
        0.7
            + 0.25 * GenericHead.depth(x, y)
            + 0.6 * (GenericHead.depth(x, y + 0.05) - GenericHead.depth(x, y - 0.05));
    double side = Math.abs(x);
    return lit
        * (1 - 0.25 * spot(side - 0.5, y + 0.05, 0.32, 0.18)) // the socket
        * (1 - 0.5 * spot(side - 0.5, y + 0.03, 0.22, 0.05)) // the lid
        * (1 - 0.85 * spot(side - 0.5, y, 0.1, 0.09)) // the iris
        * (1 - 0.7 * spot(side - 0.52, y + 0.3, 0.3, 0.06)) // the brow
        * (1 - 0.6 * spot(side - 0.14, y - 0.7, 0.09, 0.04)) // the nostril
        * (1 - 0.3 * spot(x, y - 1.1, 0.36, 0.13)) // the lips
        * (1 - 0.6 * spot(x, y - 1.08, 0.42, 0.03));
  }

  private static double spot(double x, double y, double width, double height) {
    return GenericHead.bell(Math.hypot(x / width, y / height));
  }
}
