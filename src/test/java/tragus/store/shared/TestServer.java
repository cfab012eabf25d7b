package tragus.store.shared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.Labs;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.records.audit.UserRole;
import tragus.store.files.Folders;

/** A throw-away PostgreSQL from Debian's package, on a free port of the loopback address. */
public final class TestServer implements AutoCloseable {
  /** They sign in on trust, but for "guarded", who needs {@link #PASSWORD}. */
  private static final List<String> USERS =
      List.of("owner", "ana", "ben", "cy", "enzo", "audrey", "adam", "stranger", "guarded");

  public static final String PASSWORD = "correct-horse-41";
  private static final AtomicInteger DATABASES = new AtomicInteger();
  private static TestServer usual;

  private final Path programs = programs();
  private final Path folder;
  private final int port;
  private final boolean durable;
  private Process process;

  /** What a program printed, on both streams. */
  public record Said(int status, String text) {}

  /** One for all the tests that do not stop it. */
  public static synchronized TestServer usual() {
    if (usual == null) {
      usual = new TestServer(false);
      Runtime.getRuntime().addShutdownHook(new Thread(usual::close));
    }
    return usual;
  }

  /** A durable one syncs its disk, as a lab's does. */
  public TestServer(boolean durable) {
    this.durable = durable;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
      folder = Files.createTempDirectory("tragus-server");
      if (isRoot()) {
        Files.setOwner(
            folder,
            folder
                .getFileSystem()
                .getUserPrincipalLookupService()
                .lookupPrincipalByName("postgres"));
      }
      succeed(
          asServer(
              "initdb",
              "-D",
              data().toString(),
              "-U",
              "postgres",
              "-E",
              "UTF8",
              "--locale=C",
              "-A",
              "trust",
              "--no-sync"));
      Files.writeString(
          data().resolve("pg_hba.conf"),
          "host all guarded 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n");
      if (System.getProperty("tragus.cache") == null) {
        Path caches = Files.createTempDirectory("tragus-caches");
        System.setProperty("tragus.cache", caches.toString());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Folders.delete(caches)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    start();
    asSuperuser(
        "postgres",
        USERS.stream().map(user -> "CREATE USER " + user + ";").collect(Collectors.joining())
            + "ALTER USER guarded PASSWORD '"
            + PASSWORD
            + "'");
  }

  private static Path programs() {
    File[] versions =
        Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
    Optional<Path> found =
        Stream.of(versions)
            .map(version -> version.toPath().resolve("bin"))
            .filter(bin -> Files.exists(bin.resolve("initdb")))
            .max(Comparator.naturalOrder());
    if (found.isEmpty() && System.getenv("CI") == null) {
      String why =
          "Skipped a test of the shared workspace: Debian's package postgresql is not installed.";
      System.err.println(why);
      assumeTrue(false, why);
    }
    return found.orElseThrow(() -> new AssertionError("CI needs Debian's package postgresql"));
  }

  private static boolean isRoot() {
    return System.getProperty("user.name").equals("root");
  }

  public Path data() {
    return folder.resolve("data");
  }

  /** The server refuses to run as root. */
  private ProcessBuilder asServer(String program, String... arguments) {
    List<String> command =
        new ArrayList<>(
            isRoot()
                ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups")
                : List.of());
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).directory(folder.toFile());
  }

  /** Returns once it takes connections. */
  public void start(String... settings) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-D",
                data().toString(),
                "-h",
                "127.0.0.1",
                "-p",
                String.valueOf(port),
                "-k",
                "",
                "--fsync=" + durable));
    arguments.addAll(List.of(settings));
    long deadline = System.nanoTime() + 120_000_000_000L;
    try {
      do {
        if (System.nanoTime() > deadline) {
          throw new AssertionError("The server did not start: " + log());
        }
        // After a kill it refuses to start until the last of its old processes has gone.
        if (process == null || !process.isAlive()) {
          process =
              asServer("postgres", arguments.toArray(String[]::new))
                  .redirectErrorStream(true)
                  .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                  .start();
        }
        LockSupport.parkNanos(100_000_000);
      } while (psql("postgres", "postgres", "SELECT").status() != 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String log() {
    return new String(Labs.bytes(folder.resolve("log")), UTF_8);
  }

  /** With no warning to any of its processes. */
  public void kill() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  /** A new and empty one, which "owner" owns. */
  public String database() {
    String name = "lab" + DATABASES.incrementAndGet();
    asSuperuser("postgres", "CREATE DATABASE " + name + " OWNER owner");
    return name;
  }

  /**
   * A new workspace with the examiners ana, ben and cy, the enroller enzo, the auditor audrey and
   * the administrator adam.
   */
  public String lab() {
    String database = database();
    try (Lab lab = at("owner", database).setUp()) {
      List.of("ana", "ben", "cy").forEach(user -> lab.staff().grant(user, UserRole.EXAMINER));
      lab.staff().grant("enzo", UserRole.ENROLLER);
      lab.staff().grant("audrey", UserRole.AUDITOR);
      lab.staff().grant("adam", UserRole.ADMINISTRATOR);
    }
    return database;
  }

  public String address(String user, String database) {
    return "postgresql://" + user + "@127.0.0.1:" + port + "/" + database;
  }

  public Location at(String user, String database) {
    return Location.ofServer(address(user, database), "");
  }

  public Said psql(String user, String database, String sql) {
    return psql(address(user, database) + "?options=-csearch_path%3Dtragus", sql);
  }

  /** As a user would run it, with the server's own search path. */
  public Said psql(String address, String sql) {
    return run(
        new ProcessBuilder(
            programs.resolve("psql").toString(),
            "-XAtqw",
            "-v",
            "ON_ERROR_STOP=1",
            "-d",
            address,
            "-c",
            sql));
  }

  public String asSuperuser(String database, String sql) {
    Said said = psql("postgres", database, sql);
    assertThat(said.status()).as(said.text()).isZero();
    return said.text();
  }

  static void succeed(ProcessBuilder program) {
    Said said = run(program);
    assertThat(said.status()).as(said.text()).isZero();
  }

  public static Said run(ProcessBuilder program) {
    try {
      Process started = program.redirectErrorStream(true).start();
      String text = new String(started.getInputStream().readAllBytes(), UTF_8);
      return new Said(started.onExit().join().exitValue(), text.strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A new Java process with the tests' classes, and its own cache. */
  public static ProcessBuilder java(Path cache, Class<?> main, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("XDG_CACHE_HOME", cache.toString());
    return builder;
  }

  @Override
  public void close() {
    run(asServer("pg_ctl", "stop", "-D", data().toString(), "-m", "immediate"));
    Folders.delete(folder);
  }
}
