package tragus.io.range;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.ScanHints;
import tragus.io.range.MissingHints.Hint;

/** The unit of a file that does not name it, where the size of a human ear or head can tell. */
final class Units {
  private Units() {}

  /**
   * Millimetres in one unit of a surface this large. From an ear to a whole person is 40 mm to 3 m;
   * what fits neither unit may be in centimetres or inches.
   */
  static float millimetres(double size, ScanHints.@Nullable Unit given, List<String> notes) {
    if (given != null) {
      return given == ScanHints.Unit.M ? 1000 : 1;
    }
    boolean metres = size >= 0.04 && size <= 3;
    if (!metres && (size < 40 || size > 3000)) {
      throw MissingHints.ask(
          String.format(
              Locale.ROOT,
              "The surface measures %.3g across, which fits an ear or a head neither in millimetres nor in metres. If it is in centimetres or inches, export it again in millimetres.",
              size),
          Set.of(Hint.UNIT));
    }
    notes.add(
        String.format(
            Locale.ROOT,
            "Taken to be in %s, which makes it %.0f mm across.",
            metres ? "metres" : "millimetres",
            metres ? 1000 * size : size));
    return metres ? 1000 : 1;
  }
}
