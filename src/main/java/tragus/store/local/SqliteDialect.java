package tragus.store.local;

import java.util.stream.Collectors;
import tragus.io.text.Json;
import tragus.store.sql.Dialect;

final class SqliteDialect implements Dialect {
  @Override
  public String isSet(String column) {
    return column;
  }

  @Override
  public String issued() {
    return "SELECT seq FROM sqlite_sequence WHERE name = 'audit'";
  }

  @Override
  public String lastImage() {
    return "SELECT seq FROM sqlite_sequence WHERE name = 'image'";
  }

  /** Writers take turns, so no two can read the same highest id. */
  @Override
  public String nextId() {
    return "SELECT coalesce(max(id), 0) + 1 FROM document WHERE kind = ?";
  }

  @Override
  public String bodyHolds() {
    return "instr(body, ?)";
  }

  @Override
  public String documentKey(String name) {
    return "iif(json_valid(body), body ->> '"
        + (name.equals("act") ? "$.act.type" : name)
        + "', NULL)";
  }

  @Override
  public String withheld() {
    return "0";
  }

  @Override
  public String field() {
    return "fields ->> ?";
  }

  @Override
  public String fieldPath(String name) {
    return "$." + Json.write(name);
  }

  @Override
  public String eachField() {
    return "json_each(fields)";
  }

  @Override
  public String matches(String column, String parameter) {
    return column + " GLOB " + parameter;
  }

  @Override
  public String pattern(String text) {
    return text.codePoints()
        .mapToObj(SqliteDialect::inAnyCase)
        .collect(Collectors.joining("", "*", "*"));
  }

  /** One character as a GLOB pattern, where brackets also take the meaning from a wildcard. */
  private static String inAnyCase(int c) {
    int upper = Character.toUpperCase(c);
    int lower = Character.toLowerCase(upper);
    return upper != lower || "*?[".indexOf(c) >= 0
        ? "[%c%c%c]".formatted(c, upper, lower)
        : Character.toString(c);
  }

  @Override
  public String like(String column, String parameter) {
    return column + " LIKE " + parameter;
  }
}
