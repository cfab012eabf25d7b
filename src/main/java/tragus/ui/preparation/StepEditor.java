package tragus.ui.preparation;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import tragus.records.searches.Step;
import tragus.ui.kit.Controls;

/** The controls that adjust the selected step of a preparation. */
final class StepEditor {
  static final int MOST_COUNTS = 65_535;

  private StepEditor() {}

  static List<Node> of(PreparationModel model) {
    return switch (model.step().orElse(null)) {
      case Step.Crop _ ->
          List.of(Controls.muted("Drag the corners of the frame in the picture at the left."));
      case Step.Rotate step -> {
        var degrees = slider(-180, 180, step.degrees(), 0.5);
        adjusting(model, () -> new Step.Rotate(rounded(degrees, 10)), degrees);
        yield List.of(Controls.field("Degrees clockwise", degrees));
      }
      case Step.Gamma step -> {
        var gamma =
            slider(Math.min(0.2, step.gamma()), Math.max(3, step.gamma()), step.gamma(), 0.05);
        adjusting(model, () -> new Step.Gamma(rounded(gamma, 100)), gamma);
        yield List.of(Controls.field("Darker to lighter", gamma));
      }
      case Step.Levels step -> {
        var black = slider(0, 1, step.black(), 0.01);
        var white = slider(0, 1, step.white(), 0.01);
        adjusting(
            model, () -> new Step.Levels(rounded(black, 1000), rounded(white, 1000)), black, white);
        yield List.of(Controls.field("Black", black), Controls.field("White", white));
      }
      case Step.Window step -> {
        var low = slider(0, MOST_COUNTS, step.low(), 25);
        var high = slider(0, MOST_COUNTS, step.high(), 25);
        adjusting(
            model, () -> new Step.Window((int) low.getValue(), (int) high.getValue()), low, high);
        yield List.of(
            Controls.field("Count shown black", low),
            Controls.field("Count shown white", high),
            Controls.muted("The arrow keys move a slider in fine steps."));
      }
      case Step.Aspect step -> {
        var octaves = slider(-2, 2, Math.log(step.widen()) / Math.log(2), 0.025);
        adjusting(model, () -> aspect(octaves.getValue()), octaves);
        yield List.of(Controls.field("Taller to wider", octaves));
      }
      case Step.Equalise step ->
          one(model, "Amount", slider(0, 1, step.amount(), 0.05), 100, Step.Equalise::new);
      case Step.Denoise step ->
          one(
              model,
              "Strongest noise",
              slider(0, Math.max(0.25, step.noise()), step.noise(), 0.01),
              1000,
              Step.Denoise::new);
      case Step.Deblock step ->
          one(
              model,
              "Strongest block edge",
              slider(0, Math.max(0.25, step.edge()), step.edge(), 0.01),
              1000,
              Step.Deblock::new);
      case Step.Sharpen step -> {
        var amount = slider(0, 5, step.amount(), 0.1);
        var radius = slider(1, 20, step.radius(), 1);
        adjusting(
            model,
            () -> new Step.Sharpen(rounded(amount, 100), (int) rounded(radius, 1)),
            amount,
            radius);
        yield List.of(Controls.field("Amount", amount), Controls.field("Radius", radius));
      }
      case Step.Deinterlace step -> {
        var lower = new SimpleObjectProperty<>(step.lower());
        lower.subscribe((_, now) -> model.adjust(new Step.Deinterlace(now)));
        yield List.of(
            Controls.segments(
                List.of(false, true), field -> field ? "Lower field" : "Upper field", lower));
      }
      case Step.Mirror _ ->
          List.of(Controls.muted("A mirrored image is marked wherever it appears."));
      case Step.Invert _, Step.Frame _ -> List.of();
      case null -> List.of();
    };
  }

  private static List<Node> one(
      PreparationModel model, String name, Slider slider, double parts, DoubleFunction<Step> step) {
    adjusting(model, () -> step.apply(rounded(slider, parts)), slider);
    return List.of(Controls.field(name, slider));
  }

  /** Whichever side is stretched, it is by whole hundredths. */
  private static Step aspect(double octaves) {
    double stretch = Math.round(100 * Math.pow(2, Math.abs(octaves))) / 100.0;
    return new Step.Aspect(octaves < 0 ? 1 / stretch : stretch);
  }

  private static Slider slider(double least, double most, double value, double key) {
    var slider = Controls.styled(new Slider(least, most, value), Styles.SMALL);
    slider.setBlockIncrement(key);
    return slider;
  }

  private static void adjusting(PreparationModel model, Supplier<Step> step, Slider... sliders) {
    for (Slider slider : sliders) {
      slider.valueProperty().subscribe((_, _) -> model.adjust(step.get()));
    }
  }

  /** To the digits that the step's description shows, so that the report states it exactly. */
  private static double rounded(Slider slider, double parts) {
    return Math.round(slider.getValue() * parts) / parts;
  }
}
