package tragus.records.people;

import java.util.Map;

/**
 * Someone in a gallery.
 *
 * @param number counts up within the gallery and is never given out again
 * @param fields the manifest's other columns, such as {@code name}, {@code sex} and {@code
 *     birth_date}
 */
public record Person(int number, String subject, Map<String, String> fields) {
  /** The recorded name, or empty. */
  public String name() {
    return fields.getOrDefault("name", "");
  }
}
