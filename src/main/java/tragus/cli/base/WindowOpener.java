package tragus.cli.base;

import java.nio.file.Path;

/** The outermost command, which alone knows how to open the window. */
public interface WindowOpener {
  /** Shows a workspace until the user closes it. */
  void openWindow(Path workspace);
}
