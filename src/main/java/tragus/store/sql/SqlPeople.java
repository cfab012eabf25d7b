package tragus.store.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.FieldNames;
import tragus.io.text.Json;
import tragus.records.people.FieldColumn;
import tragus.records.people.Gallery;
import tragus.records.people.Person;
import tragus.store.PersonTable;

final class SqlPeople implements PersonTable {
  private static final String SELECT =
      "SELECT number, subject, fields FROM person WHERE gallery = ?";

  private final Database database;
  private final long gallery;

  public SqlPeople(Database database, Gallery gallery) {
    this.database = database;
    this.gallery = gallery.id();
  }

  @Override
  public Optional<Person> numbered(int number) {
    return database.first(SELECT + " AND number = ?", SqlPeople::person, gallery, number);
  }

  @Override
  public Optional<String> subject(int number) {
    return database.first(SELECT + " AND number = ?", row -> row.getString(2), gallery, number);
  }

  @Override
  public Optional<Person> withSubject(String subject) {
    return database.first(SELECT + " AND subject = ?", SqlPeople::person, gallery, subject);
  }

  @Override
  public int numbers() {
    return (int) database.number("SELECT numbers FROM gallery WHERE id = ?", gallery);
  }

  @Override
  public int add(String subject, Map<String, String> fields) {
    int number =
        (int)
            database.number(
                "UPDATE gallery SET numbers = numbers + 1 WHERE id = ? RETURNING numbers - 1",
                gallery);
    database.update(
        "INSERT INTO person (gallery, number, subject, fields) VALUES (?, ?, ?, ?)",
        gallery,
        number,
        subject,
        Json.write(fields));
    return number;
  }

  @Override
  public void addFields(int number, Map<String, String> fields) {
    numbered(number)
        .ifPresent(
            person -> {
              Map<String, String> all = new LinkedHashMap<>(person.fields());
              all.putAll(fields);
              set(number, person.subject(), all);
            });
  }

  @Override
  public void set(int number, String subject, Map<String, String> fields) {
    database.update(
        "UPDATE person SET subject = ?, fields = ? WHERE gallery = ? AND number = ?",
        subject,
        Json.write(fields),
        gallery,
        number);
  }

  @Override
  public void delete(int number) {
    database.update("DELETE FROM person WHERE gallery = ? AND number = ?", gallery, number);
  }

  @Override
  public int[] matching(String text, boolean doubtfulOnly) {
    var numbers = IntStream.builder();
    Dialect sql = database.dialect();
    // LIKE knows the case of ASCII letters only, so it is just a quick first sieve for the pattern.
    database.each(
        "SELECT number FROM person WHERE gallery = ?1 AND (?2 = '%%' OR ("
            + sql.like("subject", "?2")
            + " AND "
            + sql.matches("subject", "?5")
            + ") OR ((?4 OR "
            + sql.like("fields", "?2")
            + ") AND EXISTS (SELECT 1 FROM "
            + sql.eachField()
            + " WHERE "
            + sql.matches("value", "?5")
            + ")))"
            + " AND (NOT ?3 OR number IN (SELECT person FROM image WHERE gallery = ?1 AND "
            + sql.isSet("doubtful")
            + " AND retired IS NULL)) ORDER BY number",
        row -> numbers.add(row.getInt(1)),
        gallery,
        "%" + text.replaceAll("\\P{ASCII}", "_") + "%",
        doubtfulOnly,
        !Json.write(text).equals('"' + text + '"'),
        sql.pattern(text));
    return numbers.build().toArray();
  }

  @Override
  public List<String> fieldNames() {
    return database
        .list(
            "SELECT DISTINCT key FROM (SELECT fields FROM person WHERE gallery = ? LIMIT 1000) early, "
                + database.dialect().eachField(),
            row -> row.getString(1),
            gallery)
        .stream()
        .sorted()
        .toList();
  }

  @Override
  public FieldColumn column(String field) {
    List<String> keys = FieldNames.spellings(field);
    return database.read(
        () -> {
          int[] valueOfPerson = new int[numbers()];
          Arrays.fill(valueOfPerson, FieldColumn.NOT_RECORDED);
          Map<String, Integer> values = new LinkedHashMap<>();
          database.each(
              "SELECT number, coalesce("
                  + (database.dialect().field() + ", ").repeat(keys.size())
                  + "NULL) FROM person WHERE gallery = ?",
              row -> {
                String value = row.getString(2);
                if (value != null) {
                  valueOfPerson[row.getInt(1)] = values.computeIfAbsent(value, _ -> values.size());
                }
              },
              Stream.<Object>concat(
                      keys.stream().map(database.dialect()::fieldPath), Stream.of(gallery))
                  .toArray());
          return new FieldColumn(List.copyOf(values.keySet()), valueOfPerson);
        });
  }

  private static Person person(ResultSet row) throws SQLException {
    return new Person(row.getInt(1), row.getString(2), Json.readFields(row.getString(3)));
  }
}
