package tragus.store.shared;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.store.StoredDocument;
import tragus.store.sql.Database;
import tragus.store.sql.Dialect;

/**
 * A connection to the lab's server, made when it is first needed and again after a loss. Nothing
 * that began on one connection ever goes on on the next.
 */
final class PostgresDatabase extends Database {
  private static final Dialect DIALECT = new PostgresDialect();
  private static final Pattern NUMBERED = Pattern.compile("\\?(\\d)");
  private static final Pattern INDEX_HINT = Pattern.compile(" INDEXED BY \\w+");
  private static final String WRITER_LOCK = "advisory_lock(1953653095, 2)";

  /** Held by all who wait for the writer lock. */
  private static final String WAITING = "advisory_lock_shared(1953653095, 3)";

  private final SignIn signIn;
  private @Nullable Connection connection;
  private @Nullable Problem failure;
  private boolean holdsWriterLock;
  private boolean closed;
  private volatile boolean stale;
  private Runnable onReconnect = () -> {};

  PostgresDatabase(SignIn signIn) {
    this.signIn = signIn;
  }

  synchronized void onReconnect(Runnable task) {
    onReconnect = task;
  }

  /**
   * Says that the server has been away, so that this connection is lost even if it does not know
   * yet.
   */
  void markStale() {
    stale = true;
  }

  /** This, with a stale connection given up. */
  PostgresDatabase fresh() {
    if (stale && !isInTransaction()) {
      synchronized (this) {
        stale = false;
        disconnect();
      }
    }
    return this;
  }

  @Override
  public Dialect dialect() {
    return DIALECT;
  }

  @Override
  protected synchronized Connection connection() {
    if (failure != null && (isInTransaction() || holdsWriterLock)) {
      throw new Problem(failure.getMessage(), failure);
    }
    Connection open = connection;
    if (open == null) {
      if (closed) {
        throw new Problem(Problem.Code.CONNECTION, "The workspace has been closed.");
      }
      failure = null;
      open = signIn.connect();
      connection = open;
      try {
        onReconnect.run();
      } catch (Problem problem) {
        disconnect();
        throw problem;
      }
    }
    return open;
  }

  @Override
  protected synchronized Problem explained(SQLException e) {
    if (ServerErrors.isLoss(e)) {
      disconnect();
      failure = ServerErrors.lost(signIn.address(), "Nothing was left half changed.", e);
      return failure;
    }
    Problem problem = ServerErrors.of(signIn.address(), e);
    // The server has given the transaction up, and would answer a commit by silently rolling back.
    failure = isInTransaction() ? problem : null;
    return problem;
  }

  /** A writer reads what was committed when its turn came, and a reader one snapshot. */
  @Override
  protected void begin(boolean writing) {
    beginWith(
        writing
            ? "DO 'BEGIN PERFORM take_turn(); END'"
            : "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
  }

  /** A transaction that waits for no other writer, for what is no part of the audit chain. */
  <T> T aside(Supplier<T> work) {
    return transaction(() -> beginWith("SET TRANSACTION ISOLATION LEVEL READ COMMITTED"), work);
  }

  private void beginWith(String statement) {
    try {
      connection().setAutoCommit(false);
    } catch (SQLException e) {
      throw explained(e);
    }
    try {
      update(statement);
    } catch (Problem problem) {
      rollBack();
      throw problem;
    }
  }

  @Override
  protected void commit() {
    try {
      Connection open = connection();
      open.commit();
      open.setAutoCommit(true);
    } catch (SQLException e) {
      Problem problem = explained(e);
      throw ServerErrors.isLoss(e)
          ? ServerErrors.lost(
              signIn.address(),
              "The last change was saved whole or not at all: look before you repeat it.",
              e)
          : problem;
    }
  }

  @Override
  protected synchronized void rollBack() {
    if (connection != null) {
      failure = null;
      try {
        connection.rollback();
        connection.setAutoCommit(true);
      } catch (SQLException e) {
        disconnect();
        failure = ServerErrors.lost(signIn.address(), "Nothing was left half changed.", e);
      }
    }
  }

  /** The server frees it when the connection ends. */
  synchronized boolean tryWriterLock() {
    holdsWriterLock = is("SELECT pg_try_" + WRITER_LOCK);
    return holdsWriterLock;
  }

  synchronized void freeWriterLock() {
    holdsWriterLock = false;
    free(WRITER_LOCK);
  }

  /** Takes the writer lock, with a pause after each try. Its holder can see that someone waits. */
  void awaitWriterLock(Runnable pause) {
    if (tryWriterLock()) {
      return;
    }
    call("SELECT pg_" + WAITING);
    try {
      do {
        pause.run();
      } while (!tryWriterLock());
    } finally {
      free(WAITING);
    }
  }

  boolean isWriterLockAwaited() {
    return is(
        """
        SELECT true FROM pg_locks WHERE locktype = 'advisory' AND (classid, objid) = (1953653095, 3)
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""");
  }

  <T> Optional<T> unlessUnderWay(String task, Supplier<T> work) {
    String lock = "advisory_lock(1953653096, " + task.hashCode() + ")";
    if (!is("SELECT pg_try_" + lock)) {
      return Optional.empty();
    }
    try {
      return Optional.of(work.get());
    } finally {
      free(lock);
    }
  }

  private synchronized void free(String lock) {
    try {
      if (connection != null) {
        call("SELECT pg_" + lock.replace("lock", "unlock"));
      }
    } catch (Problem _) {
      disconnect(); // Which frees it too.
    }
  }

  boolean is(String sql, Object... values) {
    return first(sql, row -> row.getBoolean(1), values).orElse(false);
  }

  /** As one value, since a message for each row would cost more than finding it. */
  @Override
  public void eachNumber(String sql, LongConsumer visitor, Object... values) {
    each(
        "SELECT coalesce(string_agg(int8send(n), ''), '') FROM (" + sql + ") numbers (n)",
        row -> {
          LongBuffer numbers = ByteBuffer.wrap(row.getBytes(1)).asLongBuffer();
          while (numbers.hasRemaining()) {
            visitor.accept(numbers.get());
          }
        },
        values);
  }

  /** A function that returns nothing. */
  void call(String sql, Object... values) {
    each(sql, _ -> {}, values);
  }

  @Override
  protected void put(StoredDocument document) {
    call("SELECT put_record(?, ?, ?)", document.kind(), document.id(), document.body());
  }

  @Override
  protected byte @Nullable [] sealed(ResultSet row, int column) throws SQLException {
    return switch (row.getObject(column)) {
      case null -> null;
      case byte[] bytes -> bytes;
      case Object value -> value.toString().getBytes(StandardCharsets.UTF_8);
    };
  }

  @Override
  protected PreparedStatement prepared(String sql, @Nullable Object[] values) throws SQLException {
    List<@Nullable Object> inOrder = new ArrayList<>();
    String plain =
        NUMBERED
            .matcher(INDEX_HINT.matcher(sql).replaceAll(""))
            .replaceAll(
                parameter -> {
                  inOrder.add(values[Integer.parseInt(parameter.group(1)) - 1]);
                  return "?";
                });
    return super.prepared(plain, inOrder.isEmpty() ? values : inOrder.toArray());
  }

  private synchronized void disconnect() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException _) {
      // It has gone already.
    }
    connection = null;
  }

  @Override
  public synchronized void close() {
    closed = true;
    disconnect();
  }
}
