package tragus.ui.landmarks;

import tragus.recognition.installed.Methods;
import tragus.recognition.method.Capture;
import tragus.ui.viewer.ViewerImage;

/**
 * A capture with its picture, made off the window's thread.
 *
 * @param pitch millimetres between a scan's pixels; 1 for an image
 */
public record DisplayedCapture(
    SampleViewer viewer, Capture capture, ViewerImage plate, double pitch) {
  boolean hasSides() {
    return Methods.matchers(capture.modality()).hasSides();
  }
}
