package tragus.ui.candidates;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import javafx.beans.property.IntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import tragus.evaluation.validation.Validation;
import tragus.records.searches.Candidate;
import tragus.ui.kit.Controls;
import tragus.ui.words.DisplayText;

/** Score against rank. A lead worth following stands clear of the slope that strangers make. */
final class ScorePlot extends Region {
  private static final int MOST = 200;
  private static final double LEFT = 62;
  private static final double RIGHT = 20;
  private static final double TOP = 12;
  private static final double BOTTOM = 22;

  private final IntegerProperty selected;
  private final List<Circle> dots = new ArrayList<>();
  private final List<Runnable> placings = new ArrayList<>();
  private double low;
  private double high;

  ScorePlot(IntegerProperty selected) {
    this.selected = selected;
    getStyleClass().add("score-plot");
    selected.subscribe(_ -> markSelected());
  }

  void show(@Nullable ShownList shown) {
    getChildren().clear();
    dots.clear();
    placings.clear();
    if (shown == null || shown.blind() || shown.order().isEmpty()) {
      return;
    }
    List<Candidate> best = shown.order().subList(0, Math.min(MOST, shown.order().size()));
    Validation validation = shown.standing().validation();
    double threshold = validation == null ? Double.NaN : validation.threshold().score();
    low = best.getLast().score();
    high = best.getFirst().score();
    if (Double.isFinite(threshold)) {
      low = Math.min(low, threshold);
      high = Math.max(high, threshold);
    }
    rule(high, "rule", DisplayText.decimal(high, 3));
    if (low < high) {
      rule(low, "rule", DisplayText.decimal(low, 3));
      label("Score", () -> LEFT - 14, () -> (y(low) + y(high)) / 2 + 4, 1);
    }
    if (Double.isFinite(threshold)) {
      rule(threshold, "threshold", "");
      boolean nearTop = threshold > (low + high) / 2;
      label(
          "Threshold " + DisplayText.decimal(threshold, 3),
          () -> getWidth() - RIGHT,
          () -> y(threshold) + (nearTop ? 13 : -5),
          1);
    }
    for (int i = 0; i < best.size(); i++) {
      dot(i, best.get(i).score(), shown.name(i) + "\n" + shown.summary(i));
    }
    markSelected();
  }

  @Override
  protected void layoutChildren() {
    placings.forEach(Runnable::run);
  }

  private void dot(int index, float score, String hint) {
    var dot = Controls.styled(new Circle(3.5), "dot");
    dot.setOnMouseClicked(_ -> selected.set(index));
    Tooltip.install(dot, new Tooltip(hint));
    dots.add(dot);
    getChildren().add(dot);
    placings.add(
        () -> {
          dot.setCenterX(x(index));
          dot.setCenterY(y(score));
        });
    if (index == 0 || (index + 1) % 10 == 0) {
      label(
          index == 0 ? "Rank 1" : String.valueOf(index + 1),
          () -> x(index),
          () -> getHeight() - 5,
          0.5);
    }
  }

  private void rule(double score, String style, String text) {
    var line = Controls.styled(new Line(), style);
    getChildren().add(line);
    placings.add(
        () -> {
          line.setStartX(LEFT - 8);
          line.setEndX(getWidth() - RIGHT + 8);
          line.setStartY(Math.floor(y(score)) + 0.5);
          line.setEndY(line.getStartY());
        });
    label(text, () -> LEFT - 14, () -> y(score) + 4, 1);
  }

  /** {@code before} is the share of the text that lies left of X. */
  private void label(String words, DoubleSupplier x, DoubleSupplier y, double before) {
    var text = Controls.styled(new Text(words), "tick");
    getChildren().add(text);
    placings.add(
        () -> {
          text.setX(x.getAsDouble() - before * text.getLayoutBounds().getWidth());
          text.setY(y.getAsDouble());
        });
  }

  private double x(int index) {
    return LEFT + (getWidth() - LEFT - RIGHT) * index / Math.max(1, dots.size() - 1);
  }

  private double y(double score) {
    return TOP + (getHeight() - TOP - BOTTOM) * (high > low ? (high - score) / (high - low) : 0.5);
  }

  private void markSelected() {
    for (int i = 0; i < dots.size(); i++) {
      dots.get(i)
          .pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), i == selected.get());
    }
  }
}
