package tragus.ui.kit;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** The window's content, with the open dialog over it. */
public final class DialogLayer extends StackPane {
  public DialogLayer(Node content, Dialogs dialogs) {
    StackPane scrim = Controls.styled(new StackPane(), "scrim");
    scrim.visibleProperty().bind(dialogs.open().isNotNull());
    dialogs
        .open()
        .subscribe(
            dialog -> {
              scrim.getChildren().clear();
              if (dialog != null) {
                scrim.getChildren().add(dialog);
                dialog.requestFocus();
              }
            });
    // The scrim stops the mouse; this stops the keyboard from reaching what lies under it.
    content.addEventFilter(
        KeyEvent.ANY,
        key -> {
          if (scrim.isVisible()) {
            key.consume();
            scrim.getChildren().getFirst().requestFocus();
          }
        });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE && scrim.isVisible()) {
            dialogs.close();
          }
        });
    getChildren().addAll(content, scrim);
  }
}
