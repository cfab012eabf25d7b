package tragus.store.shared;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import tragus.core.Release;

/** Opens connections for one user. A password stays in memory, to connect again after a loss. */
public final class SignIn {
  // Held here, since a logger that nobody holds forgets its level.
  private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

  static {
    // All that it would print comes as an exception too.
    DRIVER_LOG.setLevel(Level.OFF);
  }

  private final ServerAddress address;
  private final Supplier<Optional<String>> prompt;
  private volatile @Nullable String password = System.getenv("PGPASSWORD");

  /**
   * The prompt is used only if the server wants a password, and neither PGPASSWORD nor ~/.pgpass
   * has one.
   */
  public SignIn(ServerAddress address, Supplier<Optional<String>> prompt) {
    this.address = address;
    this.prompt = prompt;
  }

  /** With the password that was typed, whatever the environment holds. */
  public static SignIn with(ServerAddress address, String password) {
    var signIn = new SignIn(address, Optional::empty);
    signIn.password = password;
    return signIn;
  }

  public ServerAddress address() {
    return address;
  }

  Connection connect() {
    try {
      return attempt();
    } catch (SQLException e) {
      if (password == null && ServerErrors.wantsPassword(e)) {
        password = prompt.get().orElseThrow(() -> ServerErrors.ofSignIn(address, e));
        return connect();
      }
      throw ServerErrors.ofSignIn(address, e);
    }
  }

  private Connection attempt() throws SQLException {
    Properties settings = address.settings();
    String known = password;
    if (known != null) {
      settings.setProperty("password", known);
    }
    String home = System.getenv("HOME");
    // The driver would look in the account's home, where psql looks in $HOME.
    if (home != null && System.getenv("APPDATA") == null) {
      settings.putIfAbsent("sslrootcert", Path.of(home, ".postgresql", "root.crt").toString());
      if (System.getenv("PGPASSFILE") == null) {
        System.setProperty("org.postgresql.pgpassfile", Path.of(home, ".pgpass").toString());
      }
    }
    settings.setProperty("ApplicationName", "Tragus " + Release.VERSION);
    settings.setProperty("currentSchema", "tragus");
    settings.setProperty("tcpKeepAlive", "true");
    settings.setProperty("loginTimeout", "30");
    // A server that has vanished must not hold a desk for ever.
    settings.setProperty("socketTimeout", "600");
    settings.setProperty("defaultRowFetchSize", "2000");
    settings.setProperty("reWriteBatchedInserts", "true");
    // The schema goes as one text: the driver cannot split a script whose functions have bodies.
    settings.setProperty("preferQueryMode", "extendedForPrepared");
    settings.setProperty("logServerErrorDetail", "false");
    // A desk that has vanished gives up its locks within a minute.
    settings.setProperty(
        "options",
        "-c tcp_keepalives_idle=30 -c tcp_keepalives_interval=10 -c tcp_keepalives_count=3"
            + " -c lock_timeout=120s -c synchronous_commit=on -c jit=off");
    return DriverManager.getConnection(address.jdbcUrl(), settings);
  }
}
