package tragus.store.shared;

import java.util.stream.Collectors;
import tragus.store.sql.Dialect;

final class PostgresDialect implements Dialect {
  @Override
  public String isSet(String column) {
    return column + " <> 0";
  }

  @Override
  public String issued() {
    return "SELECT issued FROM lab";
  }

  @Override
  public String lastImage() {
    return "SELECT last_image()";
  }

  /** The server counts the records that this user cannot see. */
  @Override
  public String nextId() {
    return "SELECT next_id(?)";
  }

  @Override
  public String bodyHolds() {
    return "strpos(body, ?) > 0";
  }

  @Override
  public String documentKey(String name) {
    return name;
  }

  @Override
  public String withheld() {
    return "withheld";
  }

  @Override
  public String field() {
    return "parsed(fields) ->> ?";
  }

  @Override
  public String fieldPath(String name) {
    return name;
  }

  @Override
  public String eachField() {
    return "jsonb_each_text(parsed(fields))";
  }

  @Override
  public String matches(String column, String parameter) {
    return column + " ~ " + parameter;
  }

  /** By code point, so that neither a wildcard nor the server's locale has a say. */
  @Override
  public String pattern(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                "[\\U%08x\\U%08x\\U%08x]"
                    .formatted(
                        c,
                        Character.toUpperCase(c),
                        Character.toLowerCase(Character.toUpperCase(c))))
        .collect(Collectors.joining());
  }

  @Override
  public String like(String column, String parameter) {
    return column + " COLLATE \"C\" ILIKE " + parameter + " ESCAPE ''";
  }
}
