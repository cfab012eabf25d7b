package tragus.report.casework;

import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** Labels and values in order, less those with nothing to say. */
final class Facts {
  private final SequencedMap<String, String> lines = new LinkedHashMap<>();

  /** A label that is already there gets another line. */
  Facts add(String label, String value) {
    if (!value.isBlank()) {
      lines.merge(label, value, (first, next) -> first + "\n" + next);
    }
    return this;
  }

  SequencedMap<String, String> lines() {
    return lines;
  }
}
