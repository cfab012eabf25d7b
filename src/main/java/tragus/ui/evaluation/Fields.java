package tragus.ui.evaluation;

import static tragus.ui.kit.Controls.growing;
import static tragus.ui.kit.Controls.styled;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.Rejection;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Tables;
import tragus.ui.words.DisplayText;

/** Parts that both halves of the screen use. */
final class Fields {
  static final List<Modality> FACE_PROBES =
      List.of(Modality.SKETCH, Modality.THERMAL, Modality.NIR, Modality.PHOTO);

  private Fields() {}

  /** A button that names the chosen file, and one to clear it. */
  static HBox file(String id, ObjectProperty<@Nullable Path> file, Supplier<Optional<Path>> ask) {
    Button choose = Controls.button("", Feather.FILE_TEXT, () -> ask.get().ifPresent(file::set));
    choose.setMinWidth(0);
    choose.setMaxWidth(Double.MAX_VALUE);
    choose.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    file.subscribe(
        now -> {
          // Manifests tend to share one name, and differ by their folder.
          int depth = now == null ? 0 : now.getNameCount();
          choose.setText(
              now == null || depth == 0
                  ? "Choose…"
                  : now.subpath(Math.max(0, depth - 2), depth).toString());
          choose.setTooltip(now == null ? null : new Tooltip(now.toString()));
        });
    Button clear = Controls.iconButton("Clear", Feather.X, () -> file.set(null));
    return new HBox(
        2,
        growing(styled(Controls.named(id, choose), "file-button")),
        Controls.when(file.isNotNull(), clear));
  }

  /** A file of labelled samples, or a folder of them. */
  static HBox listing(
      String id, String title, ObjectProperty<@Nullable Path> data, Choosers choosers) {
    HBox row = file(id, data, () -> choosers.open(title, Choosers.Kind.MANIFEST));
    row.getChildren()
        .add(
            Controls.iconButton(
                "Choose a folder instead",
                Feather.FOLDER,
                () -> choosers.folder(title).ifPresent(data::set)));
    return row;
  }

  static Node embedder(ObjectProperty<@Nullable Path> file, Choosers choosers) {
    return Controls.field(
        "Deep embedder (optional)",
        file(
            "embedder",
            file,
            () -> choosers.open("Choose an embedder", Choosers.Kind.of("ONNX networks", "onnx"))));
  }

  static Node preset(ObjectProperty<Preset> preset) {
    return Controls.field(
        "Preset",
        Controls.choice(
            List.of(Preset.TUNED, Preset.PAPER),
            p -> DisplayText.capitalised(p.spelling()),
            preset));
  }

  /** Two fields of equal width. */
  static Node pair(Node left, Node right) {
    var half = new ColumnConstraints();
    half.setPercentWidth(50);
    var grid = new GridPane(8, 0);
    grid.getColumnConstraints().addAll(half, half);
    grid.addRow(0, left, right);
    return grid;
  }

  /** A form that scrolls above its action, which stays in sight. */
  static Node side(Node form, Node... foot) {
    var side = styled(new BorderPane(Controls.sidebar(form)), "form-side");
    side.setBottom(styled(Controls.column(foot), "form-foot"));
    return side;
  }

  static Node facts(SequencedMap<String, String> facts) {
    var grid = new GridPane(18, 5);
    facts.forEach(
        (label, value) -> {
          var name = Controls.muted(label);
          name.setMinWidth(Region.USE_PREF_SIZE);
          GridPane.setValignment(name, VPos.TOP);
          grid.addRow(grid.getRowCount(), name, Controls.text(value));
        });
    grid.setPadding(new Insets(8, 12, 8, 12));
    var pane = new ScrollPane(grid);
    pane.setFitToWidth(true);
    return pane;
  }

  static TableView<Rejection> rejections(List<Rejection> rejected) {
    return Tables.of(
        FXCollections.observableArrayList(rejected),
        "",
        List.of(
            Tables.nodes("File", 200, r -> hinted(r.path(), OverrunStyle.LEADING_ELLIPSIS)),
            Tables.nodes("Cause", 400, r -> hinted(r.reason(), OverrunStyle.ELLIPSIS))));
  }

  private static Node hinted(String text, OverrunStyle overrun) {
    var label = new Label(text);
    label.setTextOverrun(overrun);
    label.setTooltip(new Tooltip(text));
    return label;
  }
}
