package tragus.ui.compare;

import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import tragus.recognition.method.GapFigures;
import tragus.ui.kit.Controls;

/** A gap, marked on a scale beside what the same ear and strangers usually give. */
final class GapScale extends Pane {
  private static final double WIDTH = 280;

  GapScale(GapFigures figures) {
    double most = Math.max(1.15 * figures.strangers().mostMm(), figures.millimetres());
    double perMm = WIDTH / most;
    getChildren().add(bar(0, WIDTH, 22, 2, "-color-border-default"));
    band("Same ear", figures.same(), perMm, "-color-accent-emphasis");
    band("Strangers", figures.strangers(), perMm, "-color-fg-subtle");
    double here = perMm * figures.millimetres();
    getChildren().add(bar(here - 1.5, 3, 14, 18, "-color-fg-default"));
    caption("This pair", here, 32);
    setMinSize(WIDTH + 20, 50);
    setPrefSize(WIDTH + 20, 50);
  }

  private void band(String name, GapFigures.Usual usual, double perMm, String colour) {
    double left = perMm * usual.leastMm();
    double width = perMm * usual.mostMm() - left;
    getChildren().add(bar(left, width, 18, 10, colour));
    caption(name, left + width / 2, -2);
  }

  private void caption(String text, double middle, double top) {
    Label label = Controls.muted(text);
    label.setWrapText(false);
    label.setLayoutY(top);
    label.layoutXProperty().bind(label.widthProperty().divide(-2).add(middle));
    getChildren().add(label);
  }

  private static Rectangle bar(
      double left, double width, double top, double height, String colour) {
    var bar = new Rectangle(left, top, width, height);
    bar.setStyle("-fx-fill: " + colour);
    return bar;
  }
}
