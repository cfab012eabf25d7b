package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.util.NodeQueryUtils;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.ui.kit.Place;

/** The display tests run at 200% scale. */
@Tag("display")
class ScaledWindowTest extends WindowFixture {
  @Test
  void aClickHitsItsPixelAndNoScreenOutgrowsTheSmallestWindow() {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    openWindow();
    assertThat(onFx(stage::getOutputScaleX)).isEqualTo(2);
    interact(
        () -> {
          stage.setWidth(stage.getMinWidth());
          stage.setHeight(stage.getMinHeight());
        });
    await(() -> stage.getScene().getWidth() <= stage.getMinWidth());
    openProbe(SyntheticFiles.probe(5, Modality.THERMAL));
    awaitText("These points are only proposed");
    interact(() -> lookup("Place anew").queryButton().fire());
    awaitText("Click the middle of each eye");
    clickOn(lookup("#picture").lookup("1:1").<Node>query());
    await(() -> Math.abs(at("#picture", 100, 0).distance(at("#picture", 0, 0)) - 50) < 0.01);
    clickOn(at("#picture", 110, 170)).clickOn(at("#picture", 200, 174));
    awaitPictures(5);

    var placed = (Eyes) search().probes().getFirst().original().landmarks();
    // The pointer moves in whole screen units, each of two pixels here.
    assertThat(placed.leftX()).isCloseTo(110, within(2.0));
    assertThat(placed.rightY()).isCloseTo(174, within(2.0));

    push(KeyCode.RIGHT);
    for (Place place : Place.values()) {
      clickOn("#go-" + place.name().toLowerCase(Locale.ROOT));
      await(() -> window.session().desk.place().get() == place);
      assertThat(onFx(this::clipped)).as(place.title()).isEmpty();
    }
  }

  /** The buttons that are cut short, or that reach beyond the window's side. */
  private List<String> clipped() {
    stage.getScene().getRoot().applyCss();
    stage.getScene().getRoot().layout();
    return lookup(
            (Node node) -> node instanceof ButtonBase && NodeQueryUtils.isVisible().test(node))
        .queryAllAs(ButtonBase.class)
        .stream()
        .filter(
            button ->
                button.isTextTruncated()
                    || button.localToScene(button.getLayoutBounds()).getMaxX()
                        > stage.getScene().getWidth())
        .map(ButtonBase::toString)
        .toList();
  }
}
