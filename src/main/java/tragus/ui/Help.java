package tragus.ui;

import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tragus.core.OperatingSystem;
import tragus.core.Release;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;

/** The Help menu's keys and its About. */
final class Help {
  private Help() {}

  static void keys(WindowContext desk) {
    VBox left =
        Controls.column(
            group(
                "Anywhere",
                "Open a probe: Ctrl+O",
                "Search: Ctrl+Enter",
                "Go to a screen: Ctrl+1 to Ctrl+8",
                "Dark theme: Ctrl+D"),
            group(
                "Candidates and Compare",
                "Select: Arrow keys",
                "Mark: M",
                "Write a note: F2",
                "Compare: Enter",
                "Previous, next: Page Up, Page Down"),
            group(
                "Mark-up",
                "Pair, arrow, outline: P, A, O",
                "Label, detail: L, D",
                "Put the tool down: Esc",
                "Remove: Delete",
                "Undo, redo: Ctrl+Z, Ctrl+Y"));
    VBox right =
        Controls.column(
            group(
                "Pictures",
                "Zoom: Wheel, + and −",
                "Pan: Drag",
                "Fit: F",
                "One to one: 1",
                "Move the cross: Arrow keys",
                "Far, fine: With Shift, with Alt",
                "Place, take, let go: Enter"),
            group(
                "3D",
                "Turn: Drag, arrow keys",
                "Pan: Right-drag, Shift+arrow keys",
                "Move the light: Ctrl+drag",
                "Pick a point: Click; Enter for the middle",
                "Reset: F"));
    desk.dialogs().show("Mouse and keys", new HBox(36, left, right), close(desk));
  }

  static void about(WindowContext desk, Lab lab) {
    VBox content =
        Controls.column(
            Controls.text(
                "Tragus lists the people in a gallery who are most like a 3D ear scan, a sketch, or a thermal or near-infrared face. It works offline."),
            new Notice(
                Notice.Tone.WARNING, CandidateList.CAVEAT + " Most lists hold only wrong people."),
            Controls.fact("Workspace", lab.name()),
            Controls.fact("Licence", "Apache 2.0"));
    content.setPrefWidth(460);
    desk.dialogs().show("Tragus " + Release.VERSION, content, close(desk));
  }

  private static Node group(String heading, String... lines) {
    VBox group = Controls.styled(Controls.section(heading), "facts");
    for (String line : lines) {
      int colon = line.indexOf(':');
      group
          .getChildren()
          .add(
              Controls.fact(
                  line.substring(0, colon), OperatingSystem.HERE.keys(line.substring(colon + 2))));
    }
    group.setPrefWidth(290);
    group.setPadding(new Insets(0, 0, 8, 0));
    return group;
  }

  private static Node close(WindowContext desk) {
    return Controls.button("Close", desk.dialogs()::close);
  }
}
