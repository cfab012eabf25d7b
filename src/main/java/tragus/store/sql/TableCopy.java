package tragus.store.sql;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves rows unchanged from one database to another, so that their seals and hashes still hold. */
public record TableCopy(Database from, Database to) {
  private static final int A_BATCH = 1000;

  /** Every table but the documents, which the two databases keep under different names. */
  public void tables() {
    table("gallery", "id, name, folder, revision, numbers");
    table("slots", "gallery, modality, given");
    table("person", "gallery, number, subject, fields, salt");
    table(
        "image",
        "id, gallery, person, modality, slot, added, retired, sha256, file_name, landmarks, hints, doubtful, synthetic");
    table("seal", "gallery, revision, person, digest");
    table("rejected", "gallery, subject, path, body");
    table("audit", "number, time, actor, action, about, detail, digest, hash");
  }

  private void table(String name, String columns) {
    rows(name, name, columns);
  }

  /** The source is all that follows FROM. */
  public void rows(String source, String target, String columns) {
    int count = columns.split(",", -1).length;
    String insert =
        "INSERT INTO " + target + " (" + columns + ") VALUES (?" + ", ?".repeat(count - 1) + ")";
    List<@Nullable Object[]> batch = new ArrayList<>();
    from.each(
        "SELECT " + columns + " FROM " + source,
        row -> {
          @Nullable Object[] values = new Object[count];
          for (int i = 0; i < count; i++) {
            Object value = row.getObject(i + 1);
            values[i] = value instanceof Integer small ? (Object) small.longValue() : value;
          }
          batch.add(values);
          if (batch.size() == A_BATCH) {
            to.updateAll(insert, batch);
            batch.clear();
          }
        });
    to.updateAll(insert, batch);
  }
}
