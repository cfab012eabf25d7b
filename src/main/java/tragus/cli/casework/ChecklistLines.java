package tragus.cli.casework;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import tragus.core.Spelled;
import tragus.records.cases.Observation;

/** Lines of a checklist as they are typed: PART=FINDING, and perhaps a note after a colon. */
final class ChecklistLines {
  private ChecklistLines() {}

  static List<Observation> of(Map<String, String> typed) {
    return typed.entrySet().stream()
        .map(
            line -> {
              String[] parts = line.getValue().split(":", 2);
              return new Observation(
                  line.getKey().strip().toLowerCase(Locale.ROOT),
                  Spelled.parse(Observation.Finding.class, parts[0]),
                  parts.length > 1 ? parts[1].strip() : "");
            })
        .toList();
  }
}
