package tragus.ui.networks;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.models.Networks;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Screen;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;

/** What networks are for, those that the workspace has, and the ways to add more. */
public final class NetworksPanel implements Screen {
  private final NetworksModel model;
  private final VBox view;

  public NetworksPanel(Lab lab, WindowContext desk) {
    this(new NetworksModel(lab, desk.tasks()), desk);
  }

  NetworksPanel(NetworksModel model, WindowContext desk) {
    this.model = model;
    TableView<Networks.Listed> table =
        Tables.of(
            model.listed,
            "",
            List.of(
                Tables.column("Network", 130, Networks.Listed::network),
                Tables.column("Role", 80, row -> row.role().spelling()),
                Tables.column("Status", 320, Networks.Listed::status),
                Tables.column("SHA-256", 150, Networks.Listed::sha256),
                Tables.nodes("", 90, this::action)));
    table.setPrefHeight(150);
    table.getColumns().get(2).setMinWidth(300);
    Button add =
        Controls.named(
            "add-network",
            Controls.button(
                "Add from a file…",
                Feather.FOLDER,
                () ->
                    desk.choosers()
                        .open("Add a network", Choosers.Kind.of("ONNX networks", "onnx"))
                        .ifPresent(model::add)));
    add.disableProperty().bind(model.working.busy());
    view =
        Forms.dressed(
            Controls.column(
                Controls.text(
                    "A detector finds small faces and profiles. An embedder compares faces that are turned, or come from another day."
                        + " With both, searches are far more accurate, and nothing needs training. Tragus ships with neither."),
                Controls.named("networks", table),
                new JobBar(model.working),
                new Notice(Notice.Tone.SUCCESS, model.outcome),
                Controls.row(
                    add,
                    Controls.muted("Any network but yunet and sface needs a JSON file beside it.")),
                Forms.input(
                    "mirror",
                    "Fetch from (optional)",
                    "A folder on the lab's own server. Default: OpenCV's model zoo",
                    model.mirror),
                Controls.muted(
                    "Fetching is the only time that Tragus opens a connection. It sends nothing of yours, and checks each file by its hash."
                        + " SFace itself has not been run with Tragus: validate it before relying on it.")));
    view.setPrefWidth(760);
    view.setMaxWidth(900);
  }

  private Node action(Networks.Listed row) {
    Button button =
        row.added()
            ? Forms.small("remove-" + row.role().spelling(), "Remove", () -> model.remove(row))
            : Forms.small("fetch-" + row.network(), "Fetch", () -> model.fetch(row));
    button.disableProperty().bind(model.working.busy());
    return button;
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void refresh() {
    model.refresh();
  }

  @Override
  public boolean dropped(List<Path> files) {
    boolean network = files.getFirst().toString().matches("(?is).*\\.onnx");
    if (network) {
      model.add(files.getFirst());
    }
    return network;
  }
}
