package tragus.store.sql;

import java.util.List;
import tragus.io.text.Json;
import tragus.records.people.RejectedFile;
import tragus.store.RejectedTable;

record SqlRejected(Database database) implements RejectedTable {
  @Override
  public void put(RejectedFile file) {
    database.update(
        "INSERT INTO rejected VALUES (?, ?, ?, ?) ON CONFLICT (gallery, subject, path) DO UPDATE SET body = excluded.body",
        file.gallery(),
        file.subject(),
        file.path(),
        Json.write(file));
  }

  @Override
  public List<RejectedFile> of(String gallery) {
    return database.list(
        "SELECT body FROM rejected WHERE gallery = ? ORDER BY subject, path",
        row -> Json.read(row.getString(1), RejectedFile.class),
        gallery);
  }

  @Override
  public void remove(RejectedFile file) {
    database.update(
        "DELETE FROM rejected WHERE gallery = ? AND subject = ? AND path = ?",
        file.gallery(),
        file.subject(),
        file.path());
  }
}
