package tragus.ui.preparation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.records.searches.Step;
import tragus.search.Probe;
import tragus.ui.jobs.Tasks;
import tragus.vision.Picture;

class PreparationModelTest {
  private final Source source =
      Source.of(SyntheticFiles.probe(2, Modality.SKETCH), Modality.SKETCH)
          .withLandmarks(SyntheticFiles.truth(2, Modality.SKETCH));
  private final PreparationModel model =
      new PreparationModel(new Tasks(Runnable::run, Runnable::run), Probe.of(source));
  private final List<Probe> applied = new ArrayList<>();

  @Test
  void placedEyesOutliveTonesButNotMoves() {
    model.steps.add(new Step.Gamma(1.5));
    model.apply(applied::add);
    model.steps.add(new Step.Mirror());
    model.apply(applied::add);
    assertThat(applied)
        .extracting(probe -> probe.source().landmarks())
        .containsExactly(source.landmarks(), null);
  }

  @Test
  void aCropStaysInsideThePictureAndKeepsAPixel() {
    Picture whole = model.pictures.get().after();
    model.addCrop();
    model.moveCorner(true, -50, -50);
    model.moveCorner(false, 1e6, 1e6);
    assertThat(model.steps).containsExactly(new Step.Crop(0, 0, whole.width(), whole.height()));
    model.moveCorner(false, -5, -5);
    assertThat(model.steps).containsExactly(new Step.Crop(0, 0, 1, 1));
  }

  @Test
  void anEarlierStepIsEditedWithWhatGoesIntoItInView() {
    Picture received = model.pictures.get().after();
    model.add(new Step.Aspect(2));
    model.add(new Step.Invert());
    model.selected.set(0);
    model.adjust(new Step.Aspect(1.5));

    assertThat(model.steps).containsExactly(new Step.Aspect(1.5), new Step.Invert());
    assertThat(model.pictures.get().before().argb()).isEqualTo(received.argb());
    assertThat(model.pictures.get().after().width()).isEqualTo(Math.round(1.5 * received.width()));
  }

  @Test
  void stepsThatDoNotReplayAreNotApplied() {
    model.steps.add(new Step.Levels(0.8, 0.2));
    model.apply(applied::add);
    assertThat(applied).isEmpty();
    assertThat(model.drawing.problem().get()).contains("black below white");
  }
}
