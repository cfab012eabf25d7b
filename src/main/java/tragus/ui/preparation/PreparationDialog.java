package tragus.ui.preparation;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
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
import tragus.ui.viewer.ViewerImage;
import tragus.ui.viewer.Viewport;
import tragus.ui.words.DisplayText;

/** Prepares a face image by an ordered list of steps, with the result in view. */
public final class PreparationDialog {
  private final PreparationModel model;
  private final VBox listed = new VBox(2);
  private final VBox editor = Controls.column();
  private int editing;

  private PreparationDialog(PreparationModel model) {
    this.model = model;
  }

  public static void show(WindowContext desk, Probe probe, Consumer<Probe> prepared) {
    var model = new PreparationModel(desk.tasks(), probe);
    var dialog = new PreparationDialog(model);
    HBox body = Forms.dressed(new HBox(14, Controls.growing(dialog.viewer(desk)), dialog.side()));
    body.setPrefSize(860, 470);
    Button apply =
        Controls.styled(
            Controls.button(
                "Use these steps",
                () -> model.apply(prepared.andThen(_ -> desk.dialogs().close()))),
            Styles.ACCENT);
    desk.dialogs()
        .show("Prepare the image", body, Forms.cancel(desk), Controls.named("confirm", apply));
  }

  private Node viewer(WindowContext desk) {
    var viewer = new ImageViewer(desk, "Prepared", new Viewport());
    var crop = new CropTool(model);
    viewer.use(crop);
    viewer.add(crop, model.steps);
    viewer
        .frame()
        .stamp()
        .bind(
            Bindings.createStringBinding(
                () -> DisplayText.stamp(false, Step.mirror(model.steps)), model.steps));
    model.picture.subscribe(
        picture -> viewer.show(picture == null ? null : ViewerImage.grey(picture)));
    return Controls.named("prepared", viewer);
  }

  private Node side() {
    var adders =
        new FlowPane(
            6,
            6,
            Forms.small("crop", "Crop", model::addCrop),
            adder("rotate", "Rotate", new Step.Rotate(0)),
            adder("levels", "Levels", new Step.Levels(0, 1)),
            adder("gamma", "Gamma", new Step.Gamma(1)),
            adder("invert", "Invert", new Step.Invert()),
            adder("mirror", "Mirror", new Step.Mirror()),
            adder("window", "16-bit window", new Step.Window(0, StepEditor.MOST_COUNTS)));
    model.steps.subscribe(this::list);

    list();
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
    side.setMinWidth(300);
    side.setMaxWidth(300);
    return side;
  }

  private Button adder(String id, String text, Step step) {
    return Forms.small(id, text, () -> model.steps.add(step));
  }

  private void list() {
    // A slider that is being dragged must stay where it is.
    if (editing != model.steps.size()) {
      editing = model.steps.size();
      editor.getChildren().setAll(StepEditor.of(model));
    }
    listed.getChildren().clear();
    for (int i = 0; i < model.steps.size(); i++) {
      int at = i;
      listed
          .getChildren()
          .add(
              Controls.row(
                  Controls.text((i + 1) + ". " + model.steps.get(i).description()),
                  Controls.spacer(),
                  model.steps.get(i) instanceof Step.Frame
                      ? new Region()
                      : Controls.named(
                          "remove-step-" + (i + 1),
                          Controls.iconButton(
                              "Remove this step", Feather.X, () -> model.steps.remove(at)))));
    }
    if (model.steps.isEmpty()) {
      listed.getChildren().add(Controls.muted("None: the image is used as received."));
    }
  }
}
