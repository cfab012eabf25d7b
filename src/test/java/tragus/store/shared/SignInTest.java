package tragus.store.shared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Cli;
import tragus.Labs;
import tragus.Main;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.records.audit.UserRole;
import tragus.store.files.Folders;

class SignInTest {
  @TempDir Path folder;

  @Test
  void awayFromThisMachineTheSettingsAskForVerifiedTls() {
    for (String host :
        List.of(
            "db.example.org",
            "192.0.2.7",
            "localhost.example.org",
            "127.0.0.1.example.org",
            "[2001:db8::1]")) {
      assertThat(ServerAddress.parse("postgresql://ana@" + host + "/lab").settings())
          .containsEntry("sslmode", "verify-full");
    }
    for (String host : List.of("localhost", "127.0.0.1:5433", "[::1]")) {
      assertThat(ServerAddress.parse("postgresql://ana@" + host + "/lab").settings())
          .containsEntry("sslmode", "prefer");
    }
  }

  @Test
  void anAddressReadsBackAsItIsWritten() {
    ServerAddress address =
        ServerAddress.parse(
            "postgres://a.osei%40LAB.ORG@DB_1/my%20lab?sslrootcert=/etc/lab ca.crt");

    assertThat(address.user()).isEqualTo("a.osei@LAB.ORG");
    assertThat(address.database()).isEqualTo("my lab");
    assertThat(ServerAddress.parse(address.toString())).isEqualTo(address);
    assertThatThrownBy(() -> ServerAddress.parse("postgresql://ana@localhost/lab?socketFactory=x"))
        .hasMessageContaining("two options");
  }

  @Test
  void anAddressWithAPasswordIsRefusedAndNeverRepeated() {
    for (String address :
        List.of(
            "postgresql://ana:s3cret@localhost/lab",
            "postgresql://ana:s3/cret@localhost/lab",
            "postgresql://ana@localhost/lab?password=s3cret",
            "postgresql:/ana:s3cret@localhost",
            "postgresql://ana@LAB:s3cret@localhost/lab")) {
      assertThatThrownBy(() -> ServerAddress.parse(address))
          .hasMessageContaining("must not hold a password")
          .hasMessageNotContaining("cret");
      Cli misplaced = Cli.run("lab", "init", address, "--json");
      assertThat(misplaced.status()).isEqualTo(2);
      assertThat(misplaced.out() + misplaced.err()).doesNotContain("cret");
    }
  }

  @Test
  @Tag("slow")
  void aPasswordComesFromAPromptTheEnvironmentOrPgpassAndIsKeptNowhere() throws IOException {
    TestServer server = TestServer.usual();
    String database = server.lab();
    try (Lab lab = server.at("adam", database).open()) {
      lab.staff().grant("guarded", UserRole.EXAMINER);
    }
    String address = server.address("guarded", database);
    ProcessBuilder command =
        TestServer.java(
            folder.resolve("cache"), Main.class, "list", "galleries", "-w", address, "--json");
    command.environment().put("HOME", folder.toString());

    assertThat(TestServer.run(command).text()).contains("sign-in", "PGPASSWORD");
    Path pgpass =
        Files.writeString(
            folder.resolve(".pgpass"), "127.0.0.1:*:*:guarded:" + TestServer.PASSWORD + "\n");
    Files.setPosixFilePermissions(pgpass, PosixFilePermissions.fromString("rw-------"));
    assertThat(TestServer.run(command).status()).isZero();
    Files.delete(pgpass);
    command.environment().put("PGPASSWORD", TestServer.PASSWORD);
    assertThat(TestServer.run(command).status()).isZero();
    assertThatThrownBy(() -> Location.ofServer(address, "wrong-horse").open())
        .hasMessageContaining("refused the sign-in")
        .hasMessageNotContaining("horse");
    try (Lab lab = Location.parse(address, () -> Optional.of(TestServer.PASSWORD)).open()) {
      assertThat(lab.actor().name()).isEqualTo("guarded");
    }

    assertThat(Folders.filesIn(folder.resolve("cache")))
        .isNotEmpty()
        .allMatch(file -> Labs.find(file, "horse".getBytes(StandardCharsets.UTF_8)) < 0);
    assertThat(server.log()).doesNotContain("horse");
  }

  @Test
  @Tag("slow")
  void verifiedTlsNeedsATrustedCertificateForTheServersOwnName() throws IOException {
    try (var server = new TestServer(false)) {
      String address =
          server.address("owner", server.database()) + "?sslmode=verify-full&sslrootcert=";
      Path own = certificate(server, "server");
      Path other = certificate(server, "other");
      assertThatThrownBy(() -> Location.ofServer(address + own, "").setUp())
          .hasMessageContaining("needs TLS");

      server.kill();
      server.start("--ssl=on");

      assertThatThrownBy(() -> Location.ofServer(address + other, "").setUp())
          .hasMessageContainingAll("does not trust", "needs TLS");
      assertThatThrownBy(
              () -> Location.ofServer(address.replace("127.0.0.1", "localhost") + own, "").setUp())
          .hasMessageContaining("could not be verified");
      try (Lab lab = Location.ofServer(address + own, "").setUp()) {
        assertThat(lab.actor().name()).isEqualTo("owner");
        assertThat(
                server.asSuperuser(
                    "postgres",
                    "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE usename = 'owner'"))
            .isEqualTo("t");
      }

      Files.copy(own, Files.createDirectory(folder.resolve(".postgresql")).resolve("root.crt"));
      ProcessBuilder command =
          TestServer.java(
              folder.resolve("cache"),
              Main.class,
              "lab",
              "users",
              "-w",
              address.replace("&sslrootcert=", ""));
      command.environment().put("HOME", folder.toString());
      TestServer.succeed(command);
    }
  }

  private static Path certificate(TestServer server, String name) throws IOException {
    Path key = server.data().resolve(name + ".key");
    Path certificate = server.data().resolve(name + ".crt");
    TestServer.succeed(
        new ProcessBuilder(
            "openssl",
            "req",
            "-x509",
            "-nodes",
            "-newkey",
            "ec",
            "-pkeyopt",
            "ec_paramgen_curve:P-256",
            "-subj",
            "/CN=" + name,
            "-addext",
            "subjectAltName=IP:127.0.0.1",
            "-keyout",
            key.toString(),
            "-out",
            certificate.toString()));
    Files.setOwner(key, Files.getOwner(server.data()));
    Files.setOwner(certificate, Files.getOwner(server.data()));
    return certificate;
  }
}
