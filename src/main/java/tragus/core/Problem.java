package tragus.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * A refusal or failure whose message tells the user the cause and, where there is one, the remedy.
 */
public final class Problem extends RuntimeException {
  public Problem(String message) {
    super(message);
  }

  public Problem(String message, Throwable cause) {
    super(message, cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** The same problem with the file it concerns in front, for code that saw only the content. */
  public Problem in(Object file) {
    return new Problem(file + ": " + getMessage(), this);
  }

  /** Says in plain words why the file system refused, as in "Cannot read a.png: no such file." */
  public static Problem cannot(String action, IOException e) {
    String why =
        switch (e) {
          case NoSuchFileException _ -> "there is no such file or folder";
          case AccessDeniedException _ -> "permission is denied, or the folder is read-only";
          case FileAlreadyExistsException _ -> "a file is in the way";
          case FileSystemException f when f.getReason() != null -> f.getReason();
          default -> e.getMessage();
        };
    return new Problem("Cannot " + action + ": " + why + ".", e);
  }
}
