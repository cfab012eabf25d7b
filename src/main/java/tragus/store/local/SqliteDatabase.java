package tragus.store.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import tragus.core.Problem;
import tragus.store.StoredDocument;
import tragus.store.sql.Database;
import tragus.store.sql.Dialect;

/** The one connection to a local workspace's file. */
final class SqliteDatabase extends Database {
  private static final Dialect DIALECT = new SqliteDialect();

  private final Path file;
  private final Connection connection;
  private final @Nullable Problem unwritable;

  private SqliteDatabase(Path file, Connection connection, @Nullable Problem unwritable) {
    this.file = file;
    this.connection = connection;
    this.unwritable = unwritable;
  }

  /** With a write-ahead log, so that no reader, however slow, holds up a change. */
  static SqliteDatabase writable(Path file) {
    if (!Files.isWritable(file.resolveSibling(""))
        || (Files.exists(file) && !Files.isWritable(file))) {
      throw explained(file, new SQLException("", "", SQLiteErrorCode.SQLITE_READONLY.code));
    }
    var config = new SQLiteConfig();
    config.enforceForeignKeys(true);
    config.setGetGeneratedKeys(false);
    // Erasure must leave nothing in free pages.
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    config.setPragma(SQLiteConfig.Pragma.SYNCHRONOUS, "FULL");
    // A plain sync on macOS leaves the data in the drive's cache. Other systems pass over this.
    config.enableFullSync(true);
    var database = new SqliteDatabase(file, connect(config, file, file.toUri().toString()), null);
    try {
      database.useLog();
      return database;
    } catch (Problem problem) {
      database.close();
      throw problem;
    }
  }

  static void loadDriver() {
    try {
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private void useLog() {
    // SQLite does not wait its turn for this, and two processes may create a workspace together.
    for (int tries = 1; ; tries++) {
      try {
        first("PRAGMA journal_mode = WAL", row -> row.getString(1));
        number("PRAGMA user_version");
        return;
      } catch (Problem problem) {
        if (tries == 100 || !(problem.getCause() instanceof SQLException e && isBusy(e))) {
          throw problem;
        }
        LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      }
    }
  }

  /** For a read-only or full disk. Every change is refused with the reason given. */
  static SqliteDatabase readOnly(Path file, Problem unwritable) {
    var config = new SQLiteConfig();
    config.setReadOnly(true);
    // Reading through a log needs a shared index file. With no log, the file alone is the whole.
    boolean logged =
        Path.of(file + "-wal").toFile().length() > 0 || Files.exists(Path.of(file + "-journal"));
    return new SqliteDatabase(
        file, connect(config, file, file.toUri() + (logged ? "" : "?immutable=1")), unwritable);
  }

  /** A copy in memory, which {@code change} may alter before it is as read-only as this one. */
  SqliteDatabase changedCopy(Consumer<SqliteDatabase> change) {
    Connection memory = connect(new SQLiteConfig(), file, ":memory:");
    try {
      byte[] pages = connection.unwrap(SQLiteConnection.class).serialize("main");
      // These two header bytes ask for a write-ahead log, which memory cannot have.
      pages[18] = 1;
      pages[19] = 1;
      memory.unwrap(SQLiteConnection.class).deserialize("main", pages);
    } catch (SQLException e) {
      throw explained(file, e);
    }
    change.accept(new SqliteDatabase(file, memory, null));
    return new SqliteDatabase(file, memory, unwritable);
  }

  private static Connection connect(SQLiteConfig config, Path file, String address) {
    config.setBusyTimeout(10_000);
    try {
      return config.createConnection("jdbc:sqlite:" + address);
    } catch (SQLException e) {
      throw explained(file, e);
    }
  }

  boolean isWritable() {
    return unwritable == null;
  }

  @Override
  public Dialect dialect() {
    return DIALECT;
  }

  @Override
  protected Connection connection() {
    return connection;
  }

  @Override
  protected Problem explained(SQLException e) {
    return explained(file, e);
  }

  @Override
  public <T> T write(Supplier<T> change) {
    if (unwritable != null) {
      throw new Problem(unwritable.getMessage(), unwritable);
    }
    return super.write(change);
  }

  @Override
  protected void begin(boolean writing) {
    update(writing ? "BEGIN IMMEDIATE" : "BEGIN");
  }

  @Override
  protected void commit() {
    update("COMMIT");
  }

  @Override
  protected void rollBack() {
    update("ROLLBACK");
  }

  @Override
  protected void put(StoredDocument document) {
    update(
        "INSERT OR REPLACE INTO document VALUES (?, ?, ?)",
        document.kind(),
        document.id(),
        document.body());
  }

  @Override
  protected byte @Nullable [] sealed(ResultSet row, int column) throws SQLException {
    return row.getBytes(column);
  }

  private static boolean isBusy(SQLException e) {
    return (e.getErrorCode() & 0xff) == SQLiteErrorCode.SQLITE_BUSY.code;
  }

  /** Whether the problem is a disk that takes no writes, as opposed to a busy or damaged file. */
  static boolean isUnwritable(Problem problem) {
    return problem.getCause() instanceof SQLException e
        && Set.of(3, 8, 10, 13, 14).contains(e.getErrorCode() & 0xff);
  }

  private static Problem explained(Path file, SQLException e) {
    if (e.getCause() instanceof NativeLibraryNotFoundException) {
      return new Problem(
          Problem.Code.STORAGE,
          "Tragus cannot run its database from the temporary folder "
              + System.getProperty("java.io.tmpdir")
              + ". That folder must exist, have room, and not be mounted noexec. Name another with TRAGUS_OPTS=-Djava.io.tmpdir=FOLDER.",
          e);
    }
    String why =
        switch (e.getErrorCode() & 0xff) {
          case 5, 6 ->
              "another program has locked it for a long time. Close that program or wait for it, then try again.";
          case 3, 8, 14 ->
              "the folder is read-only or cannot be opened. Give it write permission, or name another workspace.";
          case 10, 13 ->
              "the disk is full or failing. Free some space, then try again; what was saved before is unharmed.";
          case 11, 26 -> "the file is damaged or is not a Tragus workspace. Restore a backup.";
          default -> e.getMessage();
        };
    Problem.Code code =
        switch (e.getErrorCode() & 0xff) {
          case 5, 6 -> Problem.Code.BUSY;
          case 11, 26 -> Problem.Code.DAMAGED_RECORD;
          default -> Problem.Code.STORAGE;
        };
    return new Problem(code, "Cannot use " + file + ": " + why, e);
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explained(file, e);
    }
  }
}
