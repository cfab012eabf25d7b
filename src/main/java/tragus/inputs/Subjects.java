package tragus.inputs;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whose file it is. */
final class Subjects {
  /** Notre Dame's names: 02463d650.abs is a scan of subject 02463. */
  private static final Pattern UND = Pattern.compile("(\\d{5})d\\d+(?:[._].*)?");

  private Subjects() {}

  /** In one Unicode form, because macOS spells accents in file names with two characters. */
  static String named(String text) {
    return Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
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
