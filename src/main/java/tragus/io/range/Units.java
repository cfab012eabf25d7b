package tragus.io.range;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.FileHints.Unit;
import tragus.io.MissingHints;
import tragus.io.MissingHints.Hint;

/** The unit of a file that does not name it, where the size of a human ear or head can tell. */
final class Units {
  private Units() {}

  /** Those in which a surface of this size could be anything from an ear to a whole person. */
  static List<Unit> plausible(double size, FileHints hints) {
    if (hints.unit() != null) {
      return List.of(hints.unit());
    }
    if (size >= 40 && size <= 3000) {
      return List.of(Unit.MM);
    }
    if (size >= 0.04 && size <= 3) {
      return size < 1.5 || hints.usesFirstReader() ? List.of(Unit.M) : List.of(Unit.M, Unit.IN);
    }
    if (size > 3 && size < 40) {
      return List.of(Unit.CM, Unit.IN);
    }
    throw ask(size);
  }

  static Problem ask(double size) {
    return MissingHints.ask(
        String.format(
            Locale.ROOT,
            "The surface measures %.3g across, and no unit clearly makes an ear of it.",
            size),
        Set.of(Hint.UNIT));
  }

  static String note(Unit unit, double size) {
    return String.format(
        Locale.ROOT,
        "Taken to be in %s, which makes it %.0f mm across.",
        unit.word(),
        unit.millimetres() * size);
  }
}
