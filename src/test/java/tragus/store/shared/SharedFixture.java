package tragus.store.shared;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.CommandFixture;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.lab.Lab;

/** A shared workspace with its users, and short ways to work there as one of them. */
abstract class SharedFixture extends CommandFixture {
  static final List<String> EVERY_ROLE = List.of("ben", "enzo", "audrey", "adam");

  TestServer server;
  String database;

  @BeforeEach
  void setUpLab() {
    server = TestServer.usual();
    database = server.lab();
    System.setProperty("tragus.keys", folder.resolve("keys").toString());
  }

  @AfterEach
  void forgetKeys() {
    System.clearProperty("tragus.keys");
  }

  Cli as(String user, Object... arguments) {
    return Cli.run(
        Stream.concat(
                Stream.of(arguments), Stream.of("-w", server.address(user, database), "--json"))
            .toArray());
  }

  JsonNode doneBy(String user, Object... arguments) {
    Cli run = as(user, arguments);
    assertThat(run.status()).as(run.err()).isZero();
    return run.json();
  }

  String forbiddenTo(String user, Object... arguments) {
    Cli run = as(user, arguments);
    assertThat(run.status()).as(run.out()).isOne();
    assertThat(run.json().get("code").asString()).as(run.err()).isEqualTo("forbidden");
    return run.err();
  }

  Lab open(String user) {
    return server.at(user, database).open();
  }

  /** Ana's search 1, in her case C, among eight people whom Enzo enrolled. */
  JsonNode searchInACase() {
    doneBy("enzo", "enrol", "--gallery", "g", SyntheticFiles.photos(8));
    doneBy("ana", "case", "new", "C");
    return doneBy(
            "ana", searchWords(SyntheticFiles.probe(3, Modality.SKETCH), "sketch", "--case", "C"))
        .get("searches")
        .get(0);
  }

  void opine(String user, String reasons, String... whom) {
    doneBy(
        user, "opinion", 1, whom[0], whom[1], "--conclusion", "limited-same", "--reasons", reasons);
  }
}
