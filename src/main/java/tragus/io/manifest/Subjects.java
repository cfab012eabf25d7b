package tragus.io.manifest;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tragus.core.Names;
import tragus.core.Placeholders;
import tragus.core.Problem;

/** Whose file it is. */
public final class Subjects {
  /** Notre Dame's names: 02463d650.abs is a scan of subject 02463. */
  private static final Pattern UND = Pattern.compile("(\\d{5})d\\d+(?:[._].*)?");

  private Subjects() {}

  /** In one Unicode form, because macOS spells accents in file names with two characters. */
  static String named(String text) {
    return Names.plain(text);
  }

  /** Refuses a subject such as "unknown", under which strangers would become one person. */
  public static String checked(String subject) {
    if (Placeholders.is(subject)) {
      throw new Problem(
          "\""
              + subject
              + "\" says that the subject is not known, and everyone filed under it would become one person. Give each a subject of their own.");
    }
    return subject;
  }

  static Optional<String> ofUndName(Path file) {
    Matcher name = UND.matcher(FileKind.unpackedName(file));
    return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
  }

  static String ofFile(Path file) {
    String name = FileKind.unpackedName(file);
    int dot = name.lastIndexOf('.');
    return ofUndName(file).orElse(named(dot > 0 ? name.substring(0, dot) : name));
  }
}
