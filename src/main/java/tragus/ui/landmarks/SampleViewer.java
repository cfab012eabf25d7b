package tragus.ui.landmarks;

import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.recognition.method.Capture;
import tragus.samples.OpenSample;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;
import tragus.vision.Picture;

/** How the window shows the samples of one method. No screen needs to know which it is. */
public interface SampleViewer {
  LandmarkHandles handles();

  /**
   * A capture, ready to have its landmarks placed. It asks for the whole picture if it needs that.
   */
  DisplayedCapture display(Capture capture, Supplier<Picture> whole);

  /** A stored probe or gallery image, as an examiner looks at it. */
  DisplayedSample display(OpenSample open, boolean synthetic);

  /** The stage that shows a sample as it is cut for matching. */
  ViewerImage crop(Raster stage);

  /** That crop in 3D; null for samples that have no surface. */
  @Nullable Surface region(Map<Stage, Raster> stages);

  /** The Probe screen's viewers. */
  Node bench(BenchContext context);
}
