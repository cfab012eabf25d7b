package tragus.ui.face;

import java.util.Map;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.recognition.method.Capture;
import tragus.records.searches.Step;
import tragus.samples.OpenSample;
import tragus.ui.landmarks.BenchContext;
import tragus.ui.landmarks.DisplayedCapture;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.landmarks.LandmarkHandles;
import tragus.ui.landmarks.SampleViewer;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;
import tragus.vision.Picture;

/** Faces as pictures, placed by their eyes. */
public final class FaceViewer implements SampleViewer {
  @Override
  public LandmarkHandles handles() {
    return new FaceHandles(false);
  }

  @Override
  public DisplayedCapture display(Capture capture, Supplier<Picture> whole) {
    return new DisplayedCapture(this, capture, ViewerImage.photograph(whole.get()), 1);
  }

  @Override
  public DisplayedSample display(OpenSample open, boolean synthetic) {
    Eyes eyes = ((Sample.Face) open.sample()).landmarks().frame();
    return new DisplayedSample(
        open.sample(),
        ViewerImage.photograph(open.whole())
            .alignedBy(
                new Point2D(eyes.leftX(), eyes.leftY()), new Point2D(eyes.rightX(), eyes.rightY())),
        null,
        new Affine(),
        synthetic,
        Step.mirror(open.steps()));
  }

  @Override
  public ViewerImage crop(Raster stage) {
    return ViewerImage.grey(stage);
  }

  @Override
  public @Nullable Surface region(Map<Stage, Raster> stages) {
    return null;
  }

  @Override
  public Node bench(BenchContext context) {
    return FaceBench.of(context);
  }
}
