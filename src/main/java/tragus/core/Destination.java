package tragus.core;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A file or folder that the user named for an output.
 *
 * @param replaceAnything whether they said that a file of another kind may be lost there
 */
public record Destination(Path path, boolean replaceAnything) {
  /** ZIP and tar, which may show the start of an output that they hold. */
  private static final Pattern ARCHIVE =
      Pattern.compile("PK\\x03\\x04|.{0,257}\\x00ustar", Pattern.DOTALL);

  public static Destination of(Path path) {
    return new Destination(path, false);
  }

  /** A file in this folder. */
  public Destination resolve(String name) {
    return new Destination(path.resolve(name), replaceAnything);
  }

  /**
   * The path, unless writing there would destroy something other than an earlier such output.
   *
   * @param kind the output, as in "a disclosure bundle"
   */
  public Path checked(String kind, Predicate<Path> isOfThatKind) {
    if (Files.isDirectory(path)) {
      throw new Problem("Cannot write " + path + ": it is a folder. Name a file.");
    }
    boolean free =
        !Files.exists(path)
            || (Files.isRegularFile(path)
                && (replaceAnything || path.toFile().length() == 0 || recognised(isOfThatKind)));
    if (!free) {
      throw new Problem(
              Problem.Code.ALREADY_EXISTS,
              path
                  + " already exists and is not "
                  + kind
                  + ", so it was left as it is. Choose another name.")
          .orInACommand("To write over it, add --replace.");
    }
    return path;
  }

  /** The same for an output that can be told by how its first bytes read. */
  public Path checkedByStart(String kind, Predicate<String> isOfThatKind) {
    return checked(
        kind,
        file -> {
          try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(4096), StandardCharsets.UTF_8);
            return !ARCHIVE.matcher(start).lookingAt() && isOfThatKind.test(start);
          } catch (IOException e) {
            throw Problem.cannot("read " + file, e);
          }
        });
  }

  private boolean recognised(Predicate<Path> isOfThatKind) {
    try {
      return isOfThatKind.test(path);
    } catch (Problem _) {
      return false;
    }
  }
}
