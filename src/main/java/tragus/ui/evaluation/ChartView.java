package tragus.ui.evaluation;

import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import tragus.report.chart.Chart;
import tragus.report.chart.ChartColours;
import tragus.report.chart.Plot;
import tragus.ui.kit.Controls;
import tragus.ui.viewer.CanvasPen;
import tragus.ui.viewer.ResizableCanvas;

/** A chart in the theme's colours, which gives every line's value under the cursor. */
final class ChartView extends StackPane {
  private static final double TEXT_SIZE = 12;
  private static final double CARD_GAP = 14;

  private final ObservableValue<@Nullable Chart> chart;
  private final ObservableBooleanValue dark;
  private final GridPane card = Controls.styled(new GridPane(), "chart-card");
  private final ResizableCanvas easel =
      new ResizableCanvas() {
        @Override
        protected void paint(GraphicsContext g) {
          // A canvas that has shrunk keeps its last, partly covered row of pixels.
          g.clearRect(0, 0, getWidth() + 1, getHeight() + 1);
          draw(new CanvasPen(g));
        }
      };
  private @Nullable Plot plot;
  private @Nullable Hover hover;

  ChartView(ObservableValue<@Nullable Chart> chart, ObservableBooleanValue dark) {
    this.chart = chart;
    this.dark = dark;
    card.setManaged(false);
    card.setMouseTransparent(true);
    card.setVisible(false);
    getChildren().addAll(easel, card);
    setMinHeight(210);
    easel.repaintOn(dark);
    chart.subscribe(
        now -> {
          setAccessibleText(now == null ? "" : now.title());
          leave();
        });
    setOnMouseMoved(event -> point(event.getX(), event.getY()));
    setOnMouseExited(_ -> leave());
  }

  private ChartColours inks() {
    return dark.get() ? ChartColours.DARK : ChartColours.LIGHT;
  }

  private void draw(CanvasPen pen) {
    Chart shown = chart.getValue();
    if (shown == null) {
      return;
    }
    var laid = new Plot(shown, pen, inks(), TEXT_SIZE, new Plot.Box(0, 0, getWidth(), getHeight()));
    plot = laid;
    laid.draw();
    if (hover != null) {
      double x = laid.x(hover.x());
      pen.rule(x, laid.area().top(), x, laid.area().bottom(), inks().muted(), 1);
      for (Hover.Value value : hover.values().reversed()) {
        laid.dot(x, laid.y(value.rate().mean()), 4, inks().line(value.series()));
      }
    }
  }

  private void point(double x, double y) {
    Chart shown = chart.getValue();
    Plot laid = plot;
    if (shown == null || laid == null || y < laid.area().top() || y > laid.area().bottom()) {
      leave();
      return;
    }
    hover = Hover.at(shown, (x - laid.area().left()) / laid.area().width()).orElse(null);
    if (hover != null) {
      fillCard(shown, hover);
      double line = laid.x(hover.x());
      boolean fits = line + CARD_GAP + card.getWidth() < getWidth();
      card.relocate(
          Math.max(0, fits ? line + CARD_GAP : line - CARD_GAP - card.getWidth()),
          Math.max(0, Math.min(y + CARD_GAP, laid.area().bottom() - card.getHeight() - 4)));
    }
    card.setVisible(hover != null);
    easel.repaint();
  }

  private void fillCard(Chart shown, Hover at) {
    card.getChildren().clear();
    card.add(
        Controls.heading(shown.x().label() + ": " + shown.x().unit().format(at.x())), 0, 0, 3, 1);
    for (Hover.Value value : at.values()) {
      card.addRow(
          card.getRowCount(),
          new Circle(4, CanvasPen.colour(inks().line(value.series()))),
          new Label(shown.series().get(value.series()).name()),
          new Label(shown.y().unit().format(value.rate())));
    }
    card.applyCss();
    card.autosize();
  }

  private void leave() {
    hover = null;
    card.setVisible(false);
    easel.repaint();
  }
}
