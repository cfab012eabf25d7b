package tragus.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import tragus.store.local.LocalStore;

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
  public Path folder() {
    try {
      Path last = Path.of(Files.readString(note()));
      return Files.exists(last.resolve(LocalStore.DATABASE)) ? last : own;
    } catch (IOException | InvalidPathException _) {
      return own;
    }
  }

  public void remember(Path folder) {
    try {
      Files.createDirectories(note().resolveSibling(""));
      Files.writeString(note(), folder.toAbsolutePath().toString());
    } catch (IOException _) {
      // An account with no folder of its own can still work in the workspace that it names.
    }
  }

  private Path note() {
    return own.resolveSibling("last-workspace.txt");
  }
}
