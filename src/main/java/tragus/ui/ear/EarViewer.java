package tragus.ui.ear;

import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.transform.Affine;
import javafx.scene.transform.MatrixType;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.method.WholeEar;
import tragus.recognition.ear.method.WholeScan;
import tragus.recognition.method.Capture;
import tragus.samples.OpenSample;
import tragus.ui.landmarks.BenchContext;
import tragus.ui.landmarks.DisplayedCapture;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.landmarks.LandmarkHandles;
import tragus.ui.landmarks.SampleViewer;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;
import tragus.vision.Picture;

/** Ears as lit surfaces, and in 3D. */
public final class EarViewer implements SampleViewer {
  @Override
  public LandmarkHandles handles() {
    return new EarHandles();
  }

  @Override
  public DisplayedCapture display(Capture capture, Supplier<Picture> whole) {
    double pitch = WholeScan.spacing(((Capture.Scan) capture).scan());
    return new DisplayedCapture(this, capture, ViewerImage.relief(capture.raster(), pitch), pitch);
  }

  @Override
  public DisplayedSample display(OpenSample open, boolean synthetic) {
    WholeEar whole = WholeEar.of((Sample.Ear) open.sample());
    return new DisplayedSample(
        open.sample(),
        ViewerImage.relief(whole.depth(), WholeEar.PITCH),
        Surface.ofScan(whole.points(), whole.stages()),
        new Affine(whole.onPoints(), MatrixType.MT_2D_2x3, 0),
        synthetic,
        false);
  }

  @Override
  public ViewerImage crop(Raster stage) {
    return ViewerImage.relief(stage, EarViews.PITCH);
  }

  @Override
  public Surface region(Map<Stage, Raster> stages) {
    return Surface.ofRegion(stages, EarViews.PITCH);
  }

  @Override
  public Node bench(BenchContext context) {
    return EarBench.of(context);
  }
}
