package tragus.store.shared;

import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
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

  private final SignIn signIn;
  private @Nullable Connection connection;
  private @Nullable Problem failure;
  private boolean holdsWriterLock;
  private boolean closed;
  private Runnable onReconnect = () -> {};

  PostgresDatabase(SignIn signIn) {
    this.signIn = signIn;
  }

  synchronized void onReconnect(Runnable task) {
    onReconnect = task;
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
    try {
      if (connection != null) {
        call("SELECT pg_" + WRITER_LOCK.replace("lock", "unlock"));
      }
    } catch (Problem _) {
      disconnect(); // Which frees it too.
    }
  }

  boolean is(String sql, Object... values) {
    return first(sql, row -> row.getBoolean(1), values).orElse(false);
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
