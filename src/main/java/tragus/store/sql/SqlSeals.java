package tragus.store.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tragus.core.Sha256;
import tragus.records.people.Gallery;
import tragus.store.SealTable;

final class SqlSeals implements SealTable {

  private static final int A_PAGE = 10_000;
  private static final byte[] NO_ROWS = {};

  private final Database database;
  private final Gallery gallery;

  public SqlSeals(Database database, Gallery gallery) {
    this.database = database;
    this.gallery = gallery;
  }

  @Override
  public void add(int from, int to) {
    Map<Integer, byte[]> found = found(from, to);
    for (int person = from; person <= to; person++) {
      database.update(
          "INSERT INTO seal VALUES (?, ?, ?, ?)",
          gallery.id(),
          gallery.revision(),
          person,
          found.getOrDefault(person, NO_ROWS));
    }
  }

  @Override
  public String digest(long revision) {
    MessageDigest digest = Sha256.digest();
    digest.update(
        (gallery.id() + " " + revision + " " + gallery.folder() + " " + gallery.name())
            .getBytes(UTF_8));
    database.each(
        "SELECT person, digest FROM seal WHERE gallery = ? AND revision = ? ORDER BY person",
        row -> absorb(digest, row, 2),
        gallery.id(),
        revision);
    return HexFormat.of().formatHex(digest.digest());
  }

  @Override
  public long newest() {
    return database.number("SELECT max(revision) FROM seal WHERE gallery = ?", gallery.id());
  }

  @Override
  public List<Integer> broken() {
    long numbers = database.number("SELECT numbers FROM gallery WHERE id = ?", gallery.id());
    List<Integer> broken = new ArrayList<>(broken(Long.MIN_VALUE, -1));
    long from = 0;
    for (; from < numbers; from += A_PAGE) {
      broken.addAll(broken(from, from + A_PAGE - 1));
    }
    broken.addAll(broken(from, Long.MAX_VALUE));
    return broken;
  }

  @Override
  public List<Integer> broken(long from, long to) {
    Map<Integer, byte[]> found = found(from, to);
    Map<Integer, byte[]> sealed = new HashMap<>();
    database.each(
        "SELECT person, digest FROM seal INDEXED BY seal_by_person WHERE gallery = ? AND person BETWEEN ? AND ? ORDER BY person, revision",
        row -> sealed.put(row.getInt(1), bytes(row, 2)),
        gallery.id(),
        from,
        to);
    return Stream.concat(found.keySet().stream(), sealed.keySet().stream())
        .filter(
            person ->
                !Arrays.equals(
                    found.getOrDefault(person, NO_ROWS), sealed.getOrDefault(person, NO_ROWS)))
        .distinct()
        .sorted()
        .toList();
  }

  private Map<Integer, byte[]> found(long from, long to) {
    Map<Integer, MessageDigest> people = new HashMap<>();
    database.each(
        "SELECT number, salt, subject, fields FROM person WHERE gallery = ? AND number BETWEEN ? AND ?",
        row -> absorb(people.computeIfAbsent(row.getInt(1), _ -> Sha256.digest()), row, 4),
        gallery.id(),
        from,
        to);
    database.each(
        "SELECT person, id, modality, slot, added, retired, sha256, file_name, landmarks, hints, doubtful, synthetic"
            + " FROM image INDEXED BY image_by_person WHERE gallery = ? AND person BETWEEN ? AND ? ORDER BY person, id",
        row -> absorb(people.computeIfAbsent(row.getInt(1), _ -> Sha256.digest()), row, 12),
        gallery.id(),
        from,
        to);
    Map<Integer, byte[]> digests = new HashMap<>();
    people.forEach((person, digest) -> digests.put(person, digest.digest()));
    return digests;
  }

  /** Each value follows its length, so that no text can pass from one column to the next unseen. */
  private void absorb(MessageDigest digest, ResultSet row, int columns) throws SQLException {
    for (int column = 1; column <= columns; column++) {
      byte[] value = bytes(row, column);
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(value.length).array());
      digest.update(value);
    }
  }

  private byte[] bytes(ResultSet row, int column) throws SQLException {
    return Objects.requireNonNullElse(database.sealed(row, column), NO_ROWS);
  }
}
