package tragus.ui.landmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import tragus.core.sample.EarPose;
import tragus.core.sample.Eyes;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.demo.synthetic.face.SyntheticFaces;
import tragus.recognition.method.Capture;
import tragus.ui.jobs.Tasks;
import tragus.ui.methods.SampleViewers;
import tragus.vision.Picture;

class PlacementTest {
  private final Placement placement =
      new Placement(
          new Tasks(Runnable::run, Runnable::run), new SimpleObjectProperty<>(Preset.TUNED));

  @Test
  void twoClicksInEitherOrderPlaceTheEyesAndCutTheCrop() {
    showFace(List.of());
    placement.click(new Point2D(-5, 100));
    placement.click(new Point2D(200, 170));
    assertThat(placement.request().getValue()).contains("other eye");
    assertThat(placement.seen().get()).isNull();
    placement.click(new Point2D(110, 172));
    assertThat(placement.landmarks().get()).isEqualTo(new Eyes(110, 172, 200, 170));
    assertThat(placement.seen().get().sample().landmarks()).isEqualTo(placement.landmarks().get());
  }

  @Test
  void eyesThatCannotBeRightSayWhyAndShowNoCrop() {
    showFace(List.of(new Eyes(110, 170, 200, 170)));
    placement.move(1, new Point2D(112, 170));
    assertThat(placement.cropping().problem().get()).contains("pixels apart");
    assertThat(placement.seen().get()).isNull();
  }

  @Test
  void aClickOnAnotherFaceTakesThatOne() {
    var other = new Eyes(220, 300, 260, 300);
    showFace(List.of(new Eyes(60, 100, 100, 100), other));
    placement.click(new Point2D(240, 320));
    assertThat(placement.landmarks().get()).isEqualTo(other);
  }

  @Test
  void theUpperHandleTurnsAnEarClockwiseAboutItsCanal() {
    Sample.Ear ear = SyntheticEars.scan(1, 0, Side.LEFT);
    placement.show(
        SampleViewers.of(Modality.EAR)
            .display(
                new Capture.Scan(Modality.EAR, ear.scan(), List.of(), FileHints.NONE),
                () -> {
                  throw new AssertionError();
                }),
        List.of(ear.landmarks()),
        ear.landmarks());
    Point2D canal = placement.handles().getFirst();
    placement.move(1, canal.add(30, -30));
    assertThat(placement.landmarks().get())
        .isEqualTo(new EarPose(canal.getX(), canal.getY(), 45, Side.LEFT));
    assertThat(placement.handles().getLast().subtract(canal).angle(1, -1)).isLessThan(0.01);
  }

  private void showFace(List<Landmarks> found) {
    Raster grey = SyntheticFaces.capture(1, 0, Modality.PHOTO).sample().image();
    placement.show(
        SampleViewers.of(Modality.PHOTO)
            .display(
                new Capture.Image(Modality.PHOTO, grey, List.of()), () -> Picture.grey(grey, 0, 1)),
        found,
        found.isEmpty() ? null : found.getFirst());
  }
}
