package tragus.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tragus.core.Problem;

/**
 * The workspace that the window showed last, which it opens again. Commands never use it: what they
 * change must not depend on what somebody clicked.
 *
 * @param own the user's own workspace, beside which the note is kept
 */
public record LastWorkspace(Path own) {
  public static LastWorkspace usual() {
    return new LastWorkspace(Lab.defaultFolder());
  }

  /** The user's own, if there is no last one or it has gone, as one on a removed disk has. */
  public Location location() {
    try {
      Location last = Location.parse(Files.readString(note()), Optional::empty);
      return last.exists() ? last : Location.of(own);
    } catch (IOException | Problem _) {
      return Location.of(own);
    }
  }

  public void remember(Lab lab) {
    try {
      Files.createDirectories(note().resolveSibling(""));
      Files.writeString(note(), lab.name());
    } catch (IOException _) {
      // An account with no folder of its own can still work in the workspace that it names.
    }
  }

  private Path note() {
    return own.resolveSibling("last-workspace.txt");
  }
}
