package tragus.ui.preparation;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.records.searches.Step;
import tragus.search.Probe;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.viewer.ViewerImage;
import tragus.ui.viewer.Viewport;
import tragus.ui.words.DisplayText;

/**
 * Prepares a face image by an ordered list of steps, any of which can be adjusted, with before and
 * after in view.
 */
public final class PreparationDialog {
  private final PreparationModel model;
  private final VBox listed = new VBox(2);
  private final VBox editor = Controls.column();

  private PreparationDialog(PreparationModel model) {
    this.model = model;
  }

  public static void show(WindowContext desk, Probe probe, Consumer<Probe> prepared) {
    var model = new PreparationModel(desk.tasks(), probe);
    var dialog = new PreparationDialog(model);
    HBox body = Forms.dressed(new HBox(14, Controls.growing(dialog.viewers(desk)), dialog.side()));
    body.setPrefSize(1000, 500);
    Button apply =
        Controls.styled(
            Controls.button(
                "Use these steps",
                () -> model.apply(prepared.andThen(_ -> desk.dialogs().close()))),
            Styles.ACCENT);
    desk.dialogs()
        .show("Prepare the image", body, Forms.cancel(desk), Controls.named("confirm", apply));
  }

  private Node viewers(WindowContext desk) {
    var shared = new Viewport();
    var before = new ImageViewer(desk, "Before", shared);
    var after = new ImageViewer(desk, "After", shared);
    var crop = new CropTool(model);
    before.use(crop);
    before.add(crop, model.steps, model.selected);
    before
        .frame()
        .title()
        .bind(
            model.selected.map(
                place ->
                    place.intValue() < 0
                        ? "As received"
                        : "Before step " + (place.intValue() + 1)));
    after
        .frame()
        .stamp()
        .bind(
            Bindings.createStringBinding(
                () -> DisplayText.stamp(false, Step.mirror(model.steps)), model.steps));
    var histogram = new Histogram();
    model.pictures.subscribe(
        pair -> {
          if (pair != null) {
            before.show(ViewerImage.photograph(pair.before()));
            after.show(ViewerImage.photograph(pair.after()).fittedInto(pair.before()));
            histogram.show(pair.after());
          }
        });
    return Controls.column(
        Controls.growing(
            Controls.styled(
                new ViewerGrid(
                    Controls.named("unprepared", before), Controls.named("prepared", after)),
                "pair")),
        histogram);
  }

  private Node side() {
    var adders =
        new FlowPane(
            6,
            6,
            Forms.small("crop", "Crop", model::addCrop),
            adder("rotate", "Rotate", new Step.Rotate(0)),
            adder("aspect", "Aspect", new Step.Aspect(1)),
            adder("mirror", "Mirror", new Step.Mirror()),
            adder("levels", "Levels", new Step.Levels(0, 1)),
            adder("gamma", "Gamma", new Step.Gamma(1)),
            adder("equalise", "Equalise", new Step.Equalise(0.5)),
            adder("invert", "Invert", new Step.Invert()),
            adder("sharpen", "Sharpen", new Step.Sharpen(1, 2)),
            adder("denoise", "Denoise", new Step.Denoise(0.06)),
            adder("deblock", "Deblock", new Step.Deblock(0.08)),
            adder("deinterlace", "Deinterlace", new Step.Deinterlace(false)),
            adder("window", "16-bit window", new Step.Window(0, StepEditor.MOST_COUNTS)));
    model.steps.subscribe(this::list);
    model.selected.subscribe(
        _ -> {
          editor.getChildren().setAll(StepEditor.of(model));
          list();
        });
    var scroll = new ScrollPane(Controls.column(listed, editor));
    scroll.setFitToWidth(true);
    VBox side =
        Controls.column(
            Controls.heading("Add a step"),
            adders,
            Controls.styled(Controls.heading("Steps, in order"), "apart"),
            Controls.growing(scroll),
            new JobBar(model.drawing),
            Controls.muted(
                "The original is never changed. The steps are recorded, and replay to the same pixels."));
    side.setMinWidth(310);
    side.setMaxWidth(310);
    return side;
  }

  private Button adder(String id, String text, Step step) {
    return Forms.small(id, text, () -> model.add(step));
  }

  private void list() {
    listed.getChildren().clear();
    for (int i = 0; i < model.steps.size(); i++) {
      int place = i;
      Step step = model.steps.get(i);
      var entry =
          Controls.named("step-" + (i + 1), new ToggleButton((i + 1) + ". " + step.description()));
      entry.getStyleClass().setAll("file-entry");
      entry.setMaxWidth(Double.MAX_VALUE);
      entry.setSelected(i == model.selected.get());
      entry.setOnAction(
          _ -> {
            entry.setSelected(true);
            model.selected.set(place);
            listed.lookup("#step-" + (place + 1)).requestFocus();
          });
      listed
          .getChildren()
          .add(
              Controls.row(
                  Controls.growing(entry),
                  step instanceof Step.Frame
                      ? new Region()
                      : Controls.named(
                          "remove-step-" + (i + 1),
                          Controls.iconButton(
                              "Remove this step", Feather.X, () -> model.remove(place)))));
    }
    if (model.steps.isEmpty()) {
      listed.getChildren().add(Controls.muted("None: the image is used as received."));
    }
  }
}
