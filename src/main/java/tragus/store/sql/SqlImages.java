package tragus.store.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import tragus.core.Spelled;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.io.text.Json;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Original;
import tragus.store.ImageTable;
import tragus.store.Roster;

final class SqlImages implements ImageTable {
  private static final String SELECT = "SELECT * FROM image WHERE gallery = ?1";

  private static final String IN_REVISION =
      " AND added <= ?2 AND (retired IS NULL OR retired > ?2)";

  private static final int SLOTS_A_QUERY = 2_000_000;

  private static final List<Doubt> BITS =
      List.of(Doubt.POSITION, Doubt.UNLIKE_RECORD, Doubt.SHARED_FILE);

  private final Database database;
  private final Gallery gallery;

  public SqlImages(Database database, Gallery gallery) {
    this.database = database;
    this.gallery = gallery;
  }

  @Override
  public void add(int person, Original original, Set<Doubt> doubts) {
    long slot =
        database.number(
            "INSERT INTO slots VALUES (?, ?, 1) ON CONFLICT (gallery, modality) DO UPDATE SET given = slots.given + 1 RETURNING given - 1",
            gallery.id(),
            original.modality().spelling());
    for (EnrolledImage earlier : of(person)) {
      if (original.replaces(earlier.original())) {
        database.update(
            "UPDATE image SET retired = ? WHERE id = ?", gallery.revision(), earlier.id());
      }
    }
    database.update(
        "INSERT INTO image (gallery, person, modality, slot, added, sha256, file_name, landmarks, hints, doubtful, synthetic)"
            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        gallery.id(),
        person,
        original.modality().spelling(),
        slot,
        gallery.revision(),
        original.sha256(),
        original.fileName(),
        Json.write(original.landmarks()),
        Json.write(original.hints()),
        doubts.stream().mapToInt(doubt -> 1 << BITS.indexOf(doubt)).sum()
            | (original.doubtful() ? 1 : 0),
        original.synthetic() ? 1 : 0);
  }

  @Override
  public int slots(Modality modality) {
    return (int)
        database.number(
            "SELECT given FROM slots WHERE gallery = ? AND modality = ?",
            gallery.id(),
            modality.spelling());
  }

  @Override
  public Optional<EnrolledImage> withId(long id) {
    return database.first(SELECT + " AND id = ?2", SqlImages::image, gallery.id(), id);
  }

  @Override
  public List<EnrolledImage> of(int person) {
    return database.list(
        SELECT + IN_REVISION + " AND person = ?3 ORDER BY id",
        SqlImages::image,
        gallery.id(),
        gallery.revision(),
        person);
  }

  @Override
  public List<EnrolledImage> everOf(int person) {
    return database.list(
        SELECT + " AND person = ?2 ORDER BY id", SqlImages::image, gallery.id(), person);
  }

  @Override
  public long firstRevisionWith(int person) {
    return database.number(
        "SELECT min(added) FROM image WHERE gallery = ? AND person = ?", gallery.id(), person);
  }

  @Override
  public List<Integer> peopleWith(String sha256) {
    return database.list(
        "SELECT person FROM image WHERE gallery = ? AND sha256 = ? AND retired IS NULL",
        row -> row.getInt(1),
        gallery.id(),
        sha256);
  }

  @Override
  public SortedMap<Integer, EnrolledImage> inSlots(Modality modality, int from, int to) {
    SortedMap<Integer, EnrolledImage> images = new TreeMap<>();
    database.each(
        SELECT + IN_REVISION + " AND modality = ?3 AND slot >= ?4 AND slot < ?5",
        row -> images.put(row.getInt("slot"), image(row)),
        gallery.id(),
        gallery.revision(),
        modality.spelling(),
        from,
        to);
    return images;
  }

  @Override
  public Roster roster(Modality modality) {
    int[] personOfSlot = new int[slots(modality)];
    Arrays.fill(personOfSlot, Roster.NOBODY);
    // Two numbers in one column halve the calls into the driver, which are the cost at a million
    // rows.
    for (long from = 0; from < personOfSlot.length; from += SLOTS_A_QUERY) {
      database.eachNumber(
          "SELECT slot << 32 | person FROM image WHERE gallery = ? AND modality = ? AND slot >= ? AND slot < ? AND retired IS NULL",
          both -> personOfSlot[(int) (both >> 32)] = (int) both,
          gallery.id(),
          modality.spelling(),
          from,
          Math.min(from + SLOTS_A_QUERY, personOfSlot.length));
    }
    return Roster.of(
        personOfSlot,
        (int) database.number("SELECT numbers FROM gallery WHERE id = ?", gallery.id()));
  }

  @Override
  public long[] arrivals(Modality modality, long after) {
    return database.read(
        () -> {
          long[] arrivals = new long[slots(modality)];
          database.each(
              """
          SELECT slot, coalesce((SELECT min(added) FROM image earlier
            WHERE earlier.retired IS NOT NULL AND earlier.sha256 = image.sha256
            AND earlier.gallery = ?1 AND earlier.landmarks = image.landmarks
                  AND earlier.added < image.added), added)
          FROM image INDEXED BY image_by_revision
          WHERE gallery = ?1 AND added > ?2 AND modality = ?3 AND retired IS NULL
          """,
              row -> arrivals[row.getInt(1)] = row.getLong(2) > after ? row.getLong(2) : 0,
              gallery.id(),
              after,
              modality.spelling());
          return arrivals;
        });
  }

  @Override
  public void retire(int person) {
    database.update(
        "UPDATE image SET retired = ? WHERE gallery = ? AND person = ? AND retired IS NULL",
        gallery.revision(),
        gallery.id(),
        person);
  }

  @Override
  public void retireImage(long id) {
    database.update(
        "UPDATE image SET retired = ? WHERE gallery = ? AND id = ? AND retired IS NULL",
        gallery.revision(),
        gallery.id(),
        id);
  }

  @Override
  public void deleteImage(long id) {
    database.update(
        "DELETE FROM image WHERE gallery = ? AND id = ? AND retired IS NOT NULL", gallery.id(), id);
  }

  @Override
  public void delete(int person) {
    database.update("DELETE FROM image WHERE gallery = ? AND person = ?", gallery.id(), person);
  }

  private static EnrolledImage image(ResultSet row) throws SQLException {
    int bits = row.getInt("doubtful");
    Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    BITS.stream().filter(doubt -> (bits >> BITS.indexOf(doubt) & 1) == 1).forEach(doubts::add);
    return new EnrolledImage(
        row.getLong("id"),
        row.getInt("person"),
        new Original(
            row.getString("sha256"),
            row.getString("file_name"),
            Spelled.parse(Modality.class, row.getString("modality")),
            Json.read(row.getString("landmarks"), Landmarks.class),
            Json.read(row.getString("hints"), FileHints.class),
            doubts.contains(Doubt.POSITION),
            row.getBoolean("synthetic")),
        doubts);
  }
}
