package tragus.store.sql;

import java.util.function.Supplier;
import tragus.records.people.Gallery;
import tragus.store.AuditLog;
import tragus.store.DocumentTable;
import tragus.store.GalleryTable;
import tragus.store.ImageTable;
import tragus.store.PersonTable;
import tragus.store.RejectedTable;
import tragus.store.SealTable;
import tragus.store.Store;

/** A store whose records are the tables of a database. */
public abstract class SqlStore implements Store {
  private final Database tables;

  protected SqlStore(Database tables) {
    this.tables = tables;
  }

  @Override
  public <T> T write(Supplier<T> change) {
    return tables.write(change);
  }

  @Override
  public <T> T read(Supplier<T> queries) {
    return tables.read(queries);
  }

  @Override
  public AuditLog audit() {
    return new SqlAudit(tables);
  }

  @Override
  public DocumentTable documents() {
    return new SqlDocuments(tables);
  }

  @Override
  public GalleryTable galleries() {
    return new SqlGalleries(tables);
  }

  @Override
  public PersonTable people(Gallery gallery) {
    return new SqlPeople(tables, gallery);
  }

  @Override
  public ImageTable images(Gallery gallery) {
    return new SqlImages(tables, gallery);
  }

  @Override
  public SealTable seals(Gallery gallery) {
    return new SqlSeals(tables, gallery);
  }

  @Override
  public RejectedTable rejected() {
    return new SqlRejected(tables);
  }
}
