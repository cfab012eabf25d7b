package tragus.ui.kit;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The window's content, with the open dialog over it. */
public final class DialogLayer extends StackPane {
  private @Nullable Node focusedBefore;

  /** Closing a dialog gives the keyboard back, through {@code refocus} if its place has gone. */
  public DialogLayer(Node content, Dialogs dialogs, Runnable refocus) {
    StackPane scrim = Controls.styled(new StackPane(), "scrim");
    scrim.visibleProperty().bind(dialogs.open().isNotNull());
    dialogs
        .open()
        .subscribe(
            dialog -> {
              if (scrim.getChildren().isEmpty() && getScene() != null) {
                focusedBefore = getScene().getFocusOwner();
              }
              scrim.getChildren().clear();
              if (dialog != null) {
                scrim.getChildren().add(dialog);
                dialog.requestFocus();
              } else if (focusedBefore != null
                  && focusedBefore.getScene() != null
                  && !focusedBefore.isDisabled()) {
                focusedBefore.requestFocus();
              } else {
                refocus.run();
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
