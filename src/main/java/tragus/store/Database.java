package tragus.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import tragus.core.Problem;

/** One SQLite connection that threads take turns on. Values only ever travel as parameters. */
final class Database implements AutoCloseable {
  private final Path file;
  private final Connection connection;
  private final List<Runnable> onCommit = new ArrayList<>();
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

  Database(Path file) {
    this.file = file;
    var config = new SQLiteConfig();
    config.setBusyTimeout(10_000);
    config.enforceForeignKeys(true);
    config.setGetGeneratedKeys(false);
    // Erasure must leave nothing in free pages, and the default journal is deleted at each commit.
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    // Deleting the journal is the commit, and only EXTRA syncs that against a power cut.
    config.setPragma(SQLiteConfig.Pragma.SYNCHRONOUS, "EXTRA");
    try {
      connection = config.createConnection("jdbc:sqlite:" + file.toUri());
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** All of the change or none of it. Inside another transaction it is part of that one. */
  <T> T write(Supplier<T> change) {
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
      throw explained(e);
    }
  }

  synchronized void script(String statements) {
    try (var statement = connection.createStatement()) {
      statement.executeUpdate(statements);
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  synchronized void each(String sql, Visitor visitor, @Nullable Object... values) {
    try (PreparedStatement statement = prepared(sql, values);
        ResultSet rows = statement.executeQuery()) {
      while (rows.next()) {
        visitor.visit(rows);
      }
    } catch (SQLException e) {
      throw explained(e);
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

  private Problem explained(SQLException e) {
    String why =
        switch (e.getErrorCode() & 0xff) {
          case 5, 6 ->
              "another Tragus is changing this workspace. Wait for it to finish, then try again.";
          case 3, 8, 14 ->
              "the folder is read-only or cannot be opened. Give it write permission, or name another workspace.";
          case 10, 13 ->
              "the disk is full or failing. Free some space, then try again; what was saved before is unharmed.";
          case 11, 26 -> "the file is damaged or is not a Tragus workspace. Restore a backup.";
          default -> e.getMessage();
        };
    return new Problem("Cannot use " + file + ": " + why, e);
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explained(e);
    }
  }
}
