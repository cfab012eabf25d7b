package tragus.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** One place in the window. It is built when it is first shown. */
public interface Screen {
  Node view();

  /**
   * Reads the workspace again. Called when the screen is shown, and when a task ends while it is.
   */
  default void refresh() {}

  /** Puts the keyboard where work on this screen begins. */
  default void focus() {
    view().requestFocus();
  }

  /** What would be lost if the window closed now, in a sentence. */
  default Optional<String> unsaved() {
    return Optional.empty();
  }

  /** Takes files dropped on the window, or returns false to have them opened as a probe. */
  default boolean dropped(List<Path> files) {
    return false;
  }
}
