package tragus.store.sql;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.store.StoredDocument;

/**
 * One connection that threads take turns on. Values only ever travel as parameters. Statements are
 * written as SQLite takes them, with its numbered parameters and index hints.
 */
public abstract class Database implements AutoCloseable {
  private final List<Runnable> onCommit = new ArrayList<>();
  private boolean inTransaction;

  /** Reads the row that a result stands on. */
  @FunctionalInterface
  public interface Reader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Looks at each row of a result too large to hold. */
  @FunctionalInterface
  public interface Visitor {
    void visit(ResultSet row) throws SQLException;
  }

  public abstract Dialect dialect();

  protected abstract Connection connection();

  protected abstract Problem explained(SQLException e);

  protected abstract void begin(boolean writing);

  protected abstract void commit();

  protected abstract void rollBack();

  /** Adds a document, or replaces the one with its kind and id. */
  protected abstract void put(StoredDocument document);

  /** A value as a seal covers it: a number comes as its decimal digits. */
  protected abstract byte @Nullable [] sealed(ResultSet row, int column) throws SQLException;

  @Override
  public abstract void close();

  /** All of the change or none of it. Inside another transaction it is part of that one. */
  public <T> T write(Supplier<T> change) {
    return transaction(() -> begin(true), change);
  }

  /** Several queries that see one state. */
  public <T> T read(Supplier<T> queries) {
    return transaction(() -> begin(false), queries);
  }

  protected final synchronized <T> T transaction(Runnable begin, Supplier<T> work) {
    if (inTransaction) {
      return work.get();
    }
    begin.run();
    inTransaction = true;
    try {
      T result = work.get();
      commit();
      onCommit.forEach(Runnable::run);
      return result;
    } catch (RuntimeException | Error e) {
      try {
        rollBack();
      } catch (Problem alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    } finally {
      inTransaction = false;
      onCommit.clear();
    }
  }

  /** Whether this thread is in a transaction. */
  public final boolean isInTransaction() {
    return Thread.holdsLock(this) && inTransaction;
  }

  /** Runs once this thread's transaction has committed; never, if it is in none. */
  public final void afterCommit(Runnable task) {
    if (isInTransaction()) {
      onCommit.add(task);
    }
  }

  public final synchronized int update(String sql, @Nullable Object... values) {
    try (PreparedStatement statement = prepared(sql, values)) {
      return statement.executeUpdate();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** One statement for many rows at once. */
  public final synchronized void updateAll(String sql, List<@Nullable Object[]> rows) {
    try (PreparedStatement statement = connection().prepareStatement(sql)) {
      for (@Nullable Object[] row : rows) {
        bind(statement, row);
        statement.addBatch();
      }
      statement.executeBatch();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  public final synchronized void script(String statements) {
    try (var statement = connection().createStatement()) {
      statement.executeUpdate(statements);
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  public final synchronized void each(String sql, Visitor visitor, @Nullable Object... values) {
    try (PreparedStatement statement = prepared(sql, values);
        ResultSet rows = statement.executeQuery()) {
      while (rows.next()) {
        visitor.visit(rows);
      }
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** The one column of whole numbers that a query gives, in any order. There may be millions. */
  public void eachNumber(String sql, LongConsumer visitor, Object... values) {
    each(sql, row -> visitor.accept(row.getLong(1)), values);
  }

  public final <T> List<T> list(String sql, Reader<T> reader, @Nullable Object... values) {
    List<T> rows = new ArrayList<>();
    each(sql, row -> rows.add(reader.read(row)), values);
    return rows;
  }

  public final <T> Optional<T> first(String sql, Reader<T> reader, @Nullable Object... values) {
    return list(sql, reader, values).stream().findFirst();
  }

  /** The one number that a query gives, or 0 if it gives none. */
  public final long number(String sql, @Nullable Object... values) {
    return first(sql, row -> row.getLong(1), values).orElse(0L);
  }

  protected PreparedStatement prepared(String sql, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = connection().prepareStatement(sql);
    bind(statement, values);
    return statement;
  }

  private static void bind(PreparedStatement statement, @Nullable Object[] values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
  }

  /** A script among the resources, such as {@code schema/1.sql}. */
  public static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Database.class.getResourceAsStream("/" + name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
