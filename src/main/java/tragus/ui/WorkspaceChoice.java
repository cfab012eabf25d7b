package tragus.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.ui.kit.Controls;
import tragus.ui.kit.WindowContext;

/**
 * Opens a chosen workspace. A slip in the folder dialog must not look like a lab that lost its
 * data.
 */
record WorkspaceChoice(WindowContext desk, Shell.Host host) {
  private static final String SUBFOLDER = "Tragus workspace";

  void ask() {
    desk.choosers().folder("Open or start a workspace").ifPresent(this::open);
  }

  private void open(Path chosen) {
    Path workspace = isWorkspace(chosen) || isEmpty(chosen) ? chosen : chosen.resolve(SUBFOLDER);
    if (isWorkspace(workspace)) {
      host.switchTo(workspace);
      return;
    }
    VBox content =
        Controls.column(
            Controls.text(
                "A new one, with no galleries, models or cases, can be started in "
                    + workspace
                    + "."),
            Controls.muted("The workspace that is open now stays as it is."));
    content.setPrefWidth(440);
    desk.dialogs()
        .show(
            "No workspace is in this folder",
            content,
            Controls.button("Cancel", desk.dialogs()::close),
            Controls.primary("Start a workspace", Feather.PLUS, () -> host.switchTo(workspace)));
  }

  private static boolean isWorkspace(Path folder) {
    return Files.exists(folder.resolve("workspace.db"));
  }

  private static boolean isEmpty(Path folder) {
    String[] names = folder.toFile().list();
    return names == null || names.length == 0;
  }
}
