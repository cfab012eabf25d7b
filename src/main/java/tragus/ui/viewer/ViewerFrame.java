package tragus.ui.viewer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.Problem;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Images;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.vision.Picture;

/** What surrounds every viewer: its title and tools, a readout, a stamp, and "Save as PNG". */
public final class ViewerFrame extends VBox {
  private final Label title;
  private final Label readout = Controls.styled(new Label(), "chip", "readout");
  private final Label stamp = Controls.styled(new Label(), "chip", "stamp");
  private final Label prompt = Controls.styled(new Label(), "chip", "prompt");
  private final Label absence = Controls.styled(Controls.text(""), "absence");
  private final BooleanProperty filled = new SimpleBooleanProperty();
  private final StackPane stage;
  private final Job saving;

  public ViewerFrame(WindowContext desk, String name, Node view, Node... tools) {
    title = Controls.styled(new Label(name), "frame-title");
    saving = desk.tasks().job();
    Node save =
        Controls.iconButton(
            "Save this view as PNG",
            Feather.DOWNLOAD,
            () -> desk.choosers().save("Save this view", fileName()).ifPresent(this::save));
    HBox bar = Controls.styled(new HBox(title, Controls.spacer()), "frame-bar");
    bar.getChildren().addAll(tools);
    bar.getChildren().add(Controls.styled(save, "save-view"));
    readout.setWrapText(true);
    stage =
        Controls.styled(
            new StackPane(
                Controls.when(filled.not(), absence),
                view,
                chip(readout, Pos.BOTTOM_LEFT),
                chip(stamp, Pos.TOP_LEFT),
                chip(prompt, Pos.TOP_CENTER)),
            "stage");
    save.disableProperty().bind(filled.not());
    stage.setMinSize(0, 0);
    stage.setPrefSize(100, 100);
    getStyleClass().add("frame");
    setMinWidth(0);
    getChildren().addAll(bar, new JobBar(saving), Controls.growing(stage));
  }

  public StringProperty title() {
    return title.textProperty();
  }

  public StringProperty readout() {
    return readout.textProperty();
  }

  /** A warning that stays on the picture, also when it is saved: "Synthetic", "Mirrored". */
  public StringProperty stamp() {
    return stamp.textProperty();
  }

  /** What the user is asked to do on the picture now. */
  public StringProperty prompt() {
    return prompt.textProperty();
  }

  /** What stands in the picture's place while there is none. */
  public StringProperty absence() {
    return absence.textProperty();
  }

  public void filled(boolean withPicture) {
    filled.set(withPicture);
  }

  private Label chip(Label label, Pos place) {
    StackPane.setAlignment(label, place);
    StackPane.setMargin(label, new Insets(6));
    label.setMouseTransparent(true);
    return Controls.when(label.textProperty().isNotEmpty().and(filled), label);
  }

  private String fileName() {
    return title.getText().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-") + ".png";
  }

  private void save(Path file) {
    var twiceAsFine = new SnapshotParameters();
    twiceAsFine.setTransform(new Scale(2, 2));
    prompt.setOpacity(0);
    Picture picture = Images.picture(stage.snapshot(twiceAsFine, null));
    prompt.setOpacity(1);
    saving.write(
        () -> {
          try {
            Files.write(file, picture.png());
          } catch (IOException e) {
            throw Problem.cannot("save " + file, e);
          }
        },
        () -> {});
  }
}
