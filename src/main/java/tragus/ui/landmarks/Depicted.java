package tragus.ui.landmarks;

import tragus.service.Capture;
import tragus.service.Inspection;
import tragus.ui.viewer.ViewerImage;
import tragus.vision.Picture;

/**
 * A capture with its picture, made off the window's thread.
 *
 * @param pitch millimetres between a scan's pixels; 1 for an image
 */
public record Depicted(Capture capture, ViewerImage plate, double pitch) {
  public static Depicted of(Capture.Image image, Picture shown) {
    return new Depicted(image, ViewerImage.photograph(shown), 1);
  }

  public static Depicted of(Capture.Scan scan) {
    double pitch = Inspection.spacing(scan.scan());
    return new Depicted(scan, ViewerImage.relief(scan.raster(), pitch), pitch);
  }

  boolean isEar() {
    return capture instanceof Capture.Scan;
  }
}
