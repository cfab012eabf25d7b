package tragus.ui.landmarks;

import tragus.recognition.method.Capture;
import tragus.service.Inspection;
import tragus.ui.viewer.ViewerImage;
import tragus.vision.Picture;

/**
 * A capture with its picture, made off the window's thread.
 *
 * @param pitch millimetres between a scan's pixels; 1 for an image
 */
public record DisplayedCapture(Capture capture, ViewerImage plate, double pitch) {
  public static DisplayedCapture of(Capture.Image image, Picture shown) {
    return new DisplayedCapture(image, ViewerImage.photograph(shown), 1);
  }

  public static DisplayedCapture of(Capture.Scan scan) {
    double pitch = Inspection.spacing(scan.scan());
    return new DisplayedCapture(scan, ViewerImage.relief(scan.raster(), pitch), pitch);
  }

  boolean isEar() {
    return capture instanceof Capture.Scan;
  }
}
