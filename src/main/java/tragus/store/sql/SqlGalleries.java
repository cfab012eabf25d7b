package tragus.store.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import tragus.records.people.Gallery;
import tragus.records.people.GallerySummary;
import tragus.store.GalleryTable;

final class SqlGalleries implements GalleryTable {
  private static final String SELECT = "SELECT id, name, folder, revision FROM gallery";

  private final Database database;

  public SqlGalleries(Database database) {
    this.database = database;
  }

  @Override
  public List<Gallery> all() {
    return database.list(SELECT + " ORDER BY name", SqlGalleries::gallery);
  }

  @Override
  public Optional<Gallery> named(String name) {
    return database.first(SELECT + " WHERE name = ?", SqlGalleries::gallery, name);
  }

  @Override
  public Gallery revise(String name) {
    database.update(
        "INSERT INTO gallery (id, name, folder, revision) VALUES ((SELECT coalesce(max(id), 0) + 1 FROM gallery), ?, ?, 1)"
            + " ON CONFLICT (name) DO UPDATE SET revision = gallery.revision + 1",
        name,
        UUID.randomUUID().toString());
    return named(name).orElseThrow();
  }

  @Override
  public GallerySummary summary(Gallery gallery) {
    String images = "SELECT count(*) FROM image WHERE gallery = ?1 AND retired IS NULL AND ";
    return database
        .first(
            "SELECT (SELECT count(*) FROM person WHERE gallery = ?1), ("
                + images
                + "modality = 'photo'), ("
                + images
                + "modality = 'ear'), ("
                + images
                + database.dialect().isSet("doubtful")
                + "), EXISTS (SELECT 1 FROM image WHERE gallery = ?1 AND retired IS NULL AND "
                + database.dialect().isSet("synthetic")
                + ")",
            row ->
                new GallerySummary(
                    gallery.name(),
                    gallery.revision(),
                    row.getInt(1),
                    row.getInt(2),
                    row.getInt(3),
                    row.getInt(4),
                    row.getBoolean(5)),
            gallery.id())
        .orElseThrow();
  }

  @Override
  public boolean hasFile(String sha256) {
    return database.number("SELECT 1 FROM image WHERE sha256 = ? LIMIT 1", sha256) == 1;
  }

  @Override
  public void forEachFile(BiConsumer<String, String> visitor) {
    database.each(
        "SELECT sha256, file_name FROM image",
        row -> visitor.accept(row.getString(1), row.getString(2)));
  }

  private static Gallery gallery(ResultSet row) throws SQLException {
    return new Gallery(row.getLong(1), row.getString(2), row.getString(3), row.getLong(4));
  }
}
