package tragus.io;

import java.io.EOFException;
import java.io.IOException;
import java.util.zip.ZipException;
import tragus.core.Problem;

/** What every reader says about a file that it cannot read to the end. */
public final class ReadErrors {
  private ReadErrors() {}

  /** Reads one file. */
  @FunctionalInterface
  public interface FileRead<T> {
    T read() throws IOException;
  }

  /** The reader's result, or a {@link Problem} in plain words. */
  public static <T> T explained(FileRead<T> reader) {
    try {
      return reader.read();
    } catch (EOFException _) {
      throw cutOff();
    } catch (ZipException e) {
      throw damaged("compressed file", e);
    } catch (IOException e) {
      throw Problem.cannot("read the file", e);
    } catch (OutOfMemoryError e) {
      // The arrays that did not fit were this file's alone, so the rest of a batch can go on.
      throw new Problem(
          Problem.Code.OUT_OF_MEMORY,
          "The file is too large for the memory available. Reduce or crop it.",
          e);
    }
  }

  public static Problem cutOff() {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "The file is cut off: it ends before its data does. Copy it again.");
  }

  public static Problem rare(String kind) {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "The "
            + kind
            + " is damaged, or of a rare kind or compression. Copy it again, or save it as PNG or uncompressed TIFF.");
  }

  public static Problem damaged(String kind) {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "The " + kind + " is damaged or cut off. Copy or export it again.");
  }

  public static Problem damaged(String kind, Throwable cause) {
    return new Problem(Problem.Code.UNREADABLE_FILE, damaged(kind).getMessage(), cause);
  }
}
