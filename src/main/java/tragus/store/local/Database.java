package tragus.store.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import tragus.core.Problem;

/** One SQLite connection that threads take turns on. Values only ever travel as parameters. */
final class Database implements AutoCloseable {
  private final Path file;
  private final Connection connection;
  private final List<Runnable> onCommit = new ArrayList<>();
  private final @Nullable Problem unwritable;
  private boolean inTransaction;

  /** Reads the row that a result stands on. */
  @FunctionalInterface
  interface Reader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Looks at each row of a result too large to hold. */
  @FunctionalInterface
  interface Visitor {
    void visit(ResultSet row) throws SQLException;
  }

  private Database(Path file, Connection connection, @Nullable Problem unwritable) {
    this.file = file;
    this.connection = connection;
    this.unwritable = unwritable;
  }

  /** With a write-ahead log, so that no reader, however slow, holds up a change. */
  static Database writable(Path file) {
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
    var database = new Database(file, connect(config, file, file.toUri().toString()), null);
    try {
      database.useLog();
      return database;
    } catch (Problem problem) {
      database.close();
      throw problem;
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
  static Database readOnly(Path file, Problem unwritable) {
    var config = new SQLiteConfig();
    config.setReadOnly(true);
    // Reading through a log needs a shared index file. With no log, the file alone is the whole.
    boolean logged =
        Path.of(file + "-wal").toFile().length() > 0 || Files.exists(Path.of(file + "-journal"));
    return new Database(
        file, connect(config, file, file.toUri() + (logged ? "" : "?immutable=1")), unwritable);
  }

  /** A copy in memory, which {@code change} may alter before it is as read-only as this one. */
  Database changedCopy(Consumer<Database> change) {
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
    change.accept(new Database(file, memory, null));
    return new Database(file, memory, unwritable);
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

  /** All of the change or none of it. Inside another transaction it is part of that one. */
  <T> T write(Supplier<T> change) {
    if (unwritable != null) {
      throw new Problem(unwritable.getMessage(), unwritable);
    }
    return transaction("BEGIN IMMEDIATE", change);
  }

  /** Several queries that see one state. */
  <T> T read(Supplier<T> queries) {
    return transaction("BEGIN", queries);
  }

  private synchronized <T> T transaction(String begin, Supplier<T> work) {
    if (inTransaction) {
      return work.get();
    }
    update(begin);
    inTransaction = true;
    try {
      T result = work.get();
      update("COMMIT");
      onCommit.forEach(Runnable::run);
      return result;
    } catch (RuntimeException | Error e) {
      try {
        update("ROLLBACK");
      } catch (Problem alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    } finally {
      inTransaction = false;
      onCommit.clear();
    }
  }

  /** Runs once this thread's transaction has committed; never, if it is in none. */
  void afterCommit(Runnable task) {
    if (Thread.holdsLock(this) && inTransaction) {
      onCommit.add(task);
    }
  }

  synchronized int update(String sql, @Nullable Object... values) {
    try (PreparedStatement statement = prepared(sql, values)) {
      return statement.executeUpdate();
    } catch (SQLException e) {
      throw explained(file, e);
    }
  }

  synchronized void script(String statements) {
    try (var statement = connection.createStatement()) {
      statement.executeUpdate(statements);
    } catch (SQLException e) {
      throw explained(file, e);
    }
  }

  synchronized void each(String sql, Visitor visitor, @Nullable Object... values) {
    try (PreparedStatement statement = prepared(sql, values);
        ResultSet rows = statement.executeQuery()) {
      while (rows.next()) {
        visitor.visit(rows);
      }
    } catch (SQLException e) {
      throw explained(file, e);
    }
  }

  <T> List<T> list(String sql, Reader<T> reader, @Nullable Object... values) {
    List<T> rows = new ArrayList<>();
    each(sql, row -> rows.add(reader.read(row)), values);
    return rows;
  }

  <T> Optional<T> first(String sql, Reader<T> reader, @Nullable Object... values) {
    return list(sql, reader, values).stream().findFirst();
  }

  /** The one number that a query gives, or 0 if it gives none. */
  long number(String sql, @Nullable Object... values) {
    return first(sql, row -> row.getLong(1), values).orElse(0L);
  }

  private PreparedStatement prepared(String sql, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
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
