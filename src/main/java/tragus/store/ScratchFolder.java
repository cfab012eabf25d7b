package tragus.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tragus.core.Problem;

/** A private temporary folder that goes, with all in it, when closed. */
public record ScratchFolder(Path path) implements AutoCloseable {
  public static ScratchFolder create() {
    try {
      return new ScratchFolder(Files.createTempDirectory("tragus-"));
    } catch (IOException e) {
      throw Problem.cannot("make a temporary folder", e);
    }
  }

  @Override
  public void close() {
    Folders.delete(path);
  }
}
