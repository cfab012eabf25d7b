package tragus.cli.base;

import tragus.lab.Location;

/** The outermost command, which alone knows how to open the window. */
public interface WindowOpener {
  /** Shows a workspace until the user closes it. */
  void openWindow(Location workspace);
}
