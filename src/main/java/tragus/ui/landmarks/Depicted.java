package tragus.ui.landmarks;

import tragus.core.RangeScan;
import tragus.core.Raster;
import tragus.service.Capture;
import tragus.ui.viewer.Plate;

/**
 * A capture with its picture, made off the window's thread.
 *
 * @param pitch millimetres between a scan's pixels; 1 for an image
 */
public record Depicted(Capture capture, Plate plate, double pitch) {
  public static Depicted of(Capture capture) {
    return switch (capture) {
      case Capture.Image image -> new Depicted(capture, Plate.grey(image.raster()), 1);
      case Capture.Scan scan -> {
        double pitch = pitch(scan.scan());
        yield new Depicted(capture, Plate.relief(scan.raster(), pitch), pitch);
      }
    };
  }

  boolean isEar() {
    return capture instanceof Capture.Scan;
  }

  private static double pitch(RangeScan scan) {
    Raster x = scan.x();
    float step =
        Raster.of(
                x.width(),
                Math.ceilDiv(x.height(), 4),
                (c, r) -> c == 0 ? Double.NaN : Math.abs(x.at(c, 4 * r) - x.at(c - 1, 4 * r)))
            .quantile(0.5);
    return step > 0 ? step : 1;
  }
}
