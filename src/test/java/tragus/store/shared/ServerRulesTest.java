package tragus.store.shared;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.samples.Originals;
import tragus.store.files.Folders;

/** What the server itself refuses, tried with psql and with no Tragus in between. */
@Tag("slow")
class ServerRulesTest extends SharedFixture {
  private String sql(String user, String statements) {
    TestServer.Said said = server.psql(user, database, statements);
    assertThat(said.status()).as(said.text()).isZero();
    return said.text();
  }

  private String refusal(String user, String statements) {
    TestServer.Said said = server.psql(user, database, statements);
    assertThat(said.status()).as("%s ran %s", user, statements).isNotZero();
    return said.text();
  }

  /** Every table and view on which the user has any right to read. */
  private String allThatIsReadBy(String user) {
    return sql(
        user,
        sql(
            user,
            "SELECT format('SELECT * FROM %I;', relname) FROM pg_class WHERE relnamespace = 'tragus'::regnamespace AND relkind IN ('r', 'v') AND has_table_privilege(oid, 'SELECT')"));
  }

  /** A correctly chained entry. */
  private static String entry(String actor, String action, String about, String digest) {
    return """
        INSERT INTO audit SELECT number + 1, at, '%1$s', '%2$s', %3$s, '', %4$s, hashed(convert_to(format('["%%s",%%s,"%%s","%1$s","%2$s",%%s,"","%%s"]',
          hash, number + 1, at, %3$s, %4$s), 'UTF8')) FROM audit, (SELECT now()::text AS at) clock ORDER BY number DESC LIMIT 1;"""
        .formatted(actor, action, about, digest);
  }

  private static String note(String examiner) {
    return "'{\"made\":\"2026-03-14T10:00:00Z\",\"examiner\":\""
        + examiner
        + "\",\"case_id\":\"C\",\"act\":{\"type\":\"Noted\",\"text\":\"x\"}}'";
  }

  @Test
  void nobodyActsUnderAnothersNameOrChangesTheTrailOrALockedOpinion() {
    searchInACase();
    opine("ana", "The scar agrees.", "--rank", "1");
    String opinion = sql("ana", "SELECT id FROM document WHERE act = 'Opined'");
    String put = "SELECT put_record('action', next_id('action'), %s);";

    for (String user : Stream.concat(EVERY_ROLE.stream(), Stream.of("stranger")).toList()) {
      assertThat(
              refusal(user, "INSERT INTO audit VALUES (99, now(), 'ana', 'export', 1, '', '', '')"))
          .contains("no other name");
      refusal(
          user,
          put.formatted(note("ana"))
              + entry(user, "action", "next_id('action') - 1", "hashed(" + note("ana") + ")"));
      refusal(user, "SET ROLE ana");
      refusal(user, "SELECT put_record('action', " + opinion + ", " + note(user) + ")");
      for (String change :
          List.of(
              "UPDATE audit SET detail = ''",
              "DELETE FROM audit",
              "TRUNCATE audit",
              "DROP TABLE audit",
              "ALTER TABLE audit DISABLE TRIGGER check_entry",
              "UPDATE record SET body = '{}'",
              "DELETE FROM record",
              "DELETE FROM document",
              "DELETE FROM seal",
              "DELETE FROM piece",
              "UPDATE lab SET issued = 0",
              "INSERT INTO member VALUES (session_user, 'administrator')",
              "SELECT set_roles('{\"user\":\"stranger\",\"roles\":[\"administrator\"]}')")) {
        assertThat(refusal(user, change))
            .containsAnyOf("permission denied", "must be owner", "cannot delete from view");
      }
    }
    assertThat(refusal("ana", "SELECT put_record('action', " + opinion + ", " + note("ana") + ")"))
        .contains("locked");
    assertThat(refusal("ben", put.formatted(note("ben"))))
        .contains("together with its audit entry");
    assertThat(
            refusal("ben", "INSERT INTO audit VALUES (99, now(), 'ben', 'export', 1, '', '', '')"))
        .contains("continue the chain");
    assertThat(refusal("ben", entry("ben", "action", opinion, "repeat('0', 64)")))
        .contains("digest");
    assertThat(
            refusal(
                "ben",
                "SELECT put_record('roles', next_id('roles'), '{\"user\":\"ben\",\"roles\":[\"administrator\"]}')"))
        .contains("Only an administrator");
    assertThat(refusal("ben", put.formatted(note("ana\",\"examiner\":\"ben"))))
        .contains("repeat a key");
    assertThat(
            refusal(
                "ben",
                "CREATE TEMP TABLE own (LIKE audit); CREATE TRIGGER t BEFORE INSERT ON own FOR EACH ROW EXECUTE FUNCTION check_entry()"))
        .contains("permission denied");
    assertThat(refusal("ben", "DELETE FROM person")).contains("Only an enroller or administrator");
    assertThat(
            refusal(
                "ben",
                "SELECT begin_file('evidence', repeat('a', 64)); SELECT add_piece('evidence', repeat('a', 64), 0, 'x')"))
        .contains("changed");
    assertThat(allThatIsReadBy("stranger").lines()).as("the row of the table lab alone").hasSize(1);

    // The same statements pass under one's own name, so the refusals above are no slips of the
    // test.
    sql(
        "ben",
        put.formatted(note("ben"))
            + entry("ben", "action", "next_id('action') - 1", "hashed(" + note("ben") + ")"));
    sql(
        "enzo",
        "SELECT drop_file('evidence', body::json ->> 'sha256') FROM document WHERE kind = 'exhibit'");
    doneBy("audrey", "verify");
  }

  @Test
  void aFirstOpinionAndItsReportAreWithheldUntilTheSecondIsGiven() {
    searchInACase();
    opine("ana", "The scar agrees.", "--rank", "1");
    String report =
        doneBy("ana", "report", "--case", "C", "--out", folder.resolve("first.pdf"))
            .get("sha256")
            .asString();
    String read = "SELECT length(read_piece('evidence', '" + report + "', 0))";

    assertThat(forbiddenTo("ben", "show", 1)).contains("pictures alone");
    forbiddenTo("ben", "again", 1);
    forbiddenTo("ben", "review", 1, "--mark", 1);
    assertThat(allThatIsReadBy("ana")).contains("The scar agrees.", "limited-same");
    sql("ana", read);
    for (String user : EVERY_ROLE) {
      assertThat(allThatIsReadBy(user)).doesNotContain("The scar agrees.", "limited-same");
      assertThat(refusal(user, read)).contains("holds a first opinion");
      refusal(user, "SELECT * FROM whole_records()");
      forbiddenTo(user, "report", "--case", "C", "--out", folder.resolve("early.pdf"));
      forbiddenTo(user, "disclose", "--case", "C", "--out", folder.resolve("early.zip"));
      forbiddenTo(user, "backup", "--out", folder.resolve("early-backup.zip"));
    }
    String second =
        "BEGIN; SELECT put_record('action', next_id('action'), '{\"examiner\":\"ben\",\"case_id\":\"C\",\"search\":1,\"act\":{\"type\":\"Opined\",\"verification\":true,\"person\":' || (body::json #>> '{act,person}') || '}}') FROM document WHERE act = 'Opined';";
    assertThat(sql("ben", second + "SELECT body FROM document; ROLLBACK"))
        .as("a second opinion that is taken back")
        .contains("Withheld")
        .doesNotContain("The scar agrees.");
    assertThat(refusal("ben", second + read)).contains("holds a first opinion");
    assertThat(
            refusal(
                "enzo",
                "INSERT INTO image VALUES (99, 1, 0, 'photo', 99, 1, NULL, '"
                    + report
                    + "', '', '', '', 0, 0);"
                    + read))
        .contains("holds a first opinion");
    assertThat(folder).isDirectoryNotContaining("glob:**/early*");
    doneBy("audrey", "verify");
    doneBy("owner", "backup", "--out", folder.resolve("backup.zip"));

    opine("ben", "So does the nose.", "--letter", "A");
    assertThat(allThatIsReadBy("ben")).contains("The scar agrees.");
    sql("ben", read);
    assertThat(
            refusal(
                "cy",
                "SELECT put_record('action', next_id('action'), replace(body, 'ben', 'cy')::jsonb - 'id' #>> '{}') FROM document WHERE act = 'Opined' AND body LIKE '%nose.%'"))
        .contains("two opinions");
    doneBy("ben", "disclose", "--case", "C", "--out", folder.resolve("bundle.zip"));
    assertReplays(folder.resolve("bundle.zip"));
  }

  @Test
  void aBlindListHasNoNamesRanksOrScoresAndItsPicturesKeepTheirNumbers() {
    JsonNode candidates = searchInACase().get("candidates");
    String best =
        sql(
            "ana",
            "SELECT body::json #>> '{candidates,0,score}' FROM document WHERE kind = 'search'");
    List<Candidate> shown;
    try (Lab lab = open("ana")) {
      CandidateList ranked = lab.results().get(1);
      shown = lab.reviews().beginBlind(1).order(ranked);
    }

    String listed =
        "SELECT string_agg(concat(one ->> 'person', one ->> 'subject', one ->> 'name'), '') FROM document, json_array_elements(body::json -> 'candidates') one WHERE kind = 'search';";
    String named =
        "SELECT count(*) FROM document, json_array_elements(body::json -> 'candidates') one, image WHERE kind = 'search' AND (image.id = (one ->> 'image')::bigint OR image.person = (one ->> 'person')::bigint);";
    assertThat(allThatIsReadBy("ana")).doesNotContain(best);
    assertThat(sql("ana", listed)).isEqualTo("01234567");
    for (String user : EVERY_ROLE) {
      assertThat(allThatIsReadBy(user)).doesNotContain(best);
      assertThat(sql(user, listed + named)).isEqualTo("-1-2-3-4-5-6-7-8\n0");
    }
    assertThat(
            sql(
                "ben",
                "BEGIN; SELECT put_record('action', next_id('action'), '{\"examiner\":\"ben\",\"case_id\":\"C\",\"search\":1,\"act\":{\"type\":\"BeganBlindReview\"}}');"
                    + named
                    + "ROLLBACK"))
        .as("joining the review off the record")
        .isEqualTo("0");
    assertThat(forbiddenTo("audrey", "review", 1, "--blind", folder.resolve("early")))
        .contains("Only an examiner");
    assertThat(
            forbiddenTo(
                "enzo", "erase", shown.getFirst().subject(), "--gallery", "g", "--reason", "Order"))
        .contains("under blind review");
    assertThat(refusal("enzo", "DELETE FROM image")).contains("under blind review");
    doneBy("cy", "report", "--case", "C", "--out", folder.resolve("early.pdf"));
    doneBy("audrey", "verify");
    assertThat(
            sql(
                "ben",
                "BEGIN; SELECT put_record('action', next_id('action'), '{\"examiner\":\"ben\",\"case_id\":\"C\",\"search\":1,\"act\":{\"type\":\"Reviewed\"}}'); SELECT body FROM document; ROLLBACK"))
        .as("decisions that are taken back")
        .doesNotContain(best);
    doneBy("ben", "review", 1, "--blind", folder.resolve("pictures"));
    assertThat(sql("ben", listed)).isEqualTo("01234567");
    assertThat(sql("audrey", "SELECT actor FROM audit WHERE detail LIKE 'Blind review joined%'"))
        .isEqualTo("ben");
    doneBy("ben", "report", "--case", "C", "--out", folder.resolve("report.pdf"));

    assertThat(each(doneBy("ben", "review", 1, "--mark", 2).get("marked"), "subject"))
        .containsExactly(shown.get(1).subject());
    assertThat(allThatIsReadBy("ben")).contains(best);
    assertThat(each(doneBy("ben", "show", 1).findValue("candidates"), "subject"))
        .isEqualTo(each(candidates, "subject"));
  }

  @Test
  void aRestrictedCaseIsHiddenFromAllButItsTeamAndLosesNothingToAnErasure() {
    String listed = searchInACase().get("candidates").get(0).get("subject").asString();
    doneBy("ana", "case", "note", "C", "The witness is a neighbour.");
    String exhibit =
        sql("ana", "SELECT body::json ->> 'sha256' FROM document WHERE kind = 'exhibit'");
    forbiddenTo("ben", "case", "team", "C", "ben");
    doneBy("ana", "case", "team", "C", "cy");

    for (String user : List.of("ben", "enzo", "audrey")) {
      assertThat(allThatIsReadBy(user)).doesNotContain("neighbour", exhibit);
      assertThat(refusal(user, "SELECT read_piece('evidence', '" + exhibit + "', 0)"))
          .contains("restricted");
    }
    assertThat(
            refusal("ben", "SELECT put_record('action', next_id('action'), " + note("ben") + ")"))
        .contains("restricted");
    forbiddenTo("ben", "case", "new", "C");
    assertThat(allThatIsReadBy("cy")).contains("neighbour");
    doneBy("audrey", "verify");

    assertThat(forbiddenTo("enzo", "erase", listed, "--gallery", "g", "--reason", "Order 1"))
        .contains("an administrator must");
    doneBy("enzo", "enrol", "--gallery", "other", photo(8));
    doneBy(
        "enzo",
        "erase",
        sql("enzo", "SELECT subject FROM person WHERE gallery = 2"),
        "--gallery",
        "other",
        "--reason",
        "Order 2");
    assertThat(
            doneBy("adam", "erase", listed, "--gallery", "g", "--reason", "Order 1")
                .findValue("cases")
                .toString())
        .contains("C");
    doneBy("cy", "disclose", "--case", "C", "--out", folder.resolve("bundle.zip"));
    doneBy("ana", "case", "team", "C", "--everyone");
    assertThat(allThatIsReadBy("ben")).contains("neighbour");
    doneBy("audrey", "verify");
  }

  @Test
  void knowingTheHashOfARestrictedFileIsNotHavingIt() {
    Path sketch = SyntheticFiles.probe(3, Modality.SKETCH);
    String hash = Originals.sha256(sketch);
    String read = "SELECT length(read_piece('evidence', '" + hash + "', 0))";
    String enrol =
        "INSERT INTO image VALUES (99, 1, 0, 'photo', 99, 1, NULL, '"
            + hash
            + "', '', '', '', 0, 0)";
    doneBy("ben", "case", "new", "B");
    doneBy("ben", "case", "note", "B", hash);
    assertThat(refusal("enzo", enrol)).contains("needs a stored file");
    searchInACase();
    doneBy("ana", "case", "team", "C", "cy");
    doneBy("ben", "case", "note", "B", hash);

    assertThat(refusal("ben", read))
        .as("named before and after it was stored")
        .contains("restricted");
    assertThat(refusal("enzo", enrol)).contains("restricted");
    assertThat(refusal("enzo", "UPDATE image SET sha256 = '" + hash + "'")).contains("restricted");
    assertThat(
            refusal(
                "ben",
                "SELECT begin_file('shown', '%1$s'); SELECT add_piece('shown', '%1$s', 0, 'x'); SELECT accept_shown('%1$s')"
                    .formatted(hash)))
        .contains("changed");
    sql("cy", read);

    // Whoever has the same file from elsewhere works with it as with any other.
    doneBy("ben", searchWords(sketch, "sketch", "--case", "B"));
    doneBy("ben", "report", "--case", "B", "--out", folder.resolve("report.pdf"));
    sql("audrey", read);
    doneBy("audrey", "verify");
  }

  @Test
  void theOwnersVacuumLeavesNothingOfAnErasedPersonInTheDatabasesFiles() throws IOException {
    String name = "Wilhelmina Quarrington";
    try (Lab lab = open("enzo")) {
      lab.enrolment()
          .enrol(
              "g",
              Labs.photos(8).stream()
                  .map(
                      one ->
                          new Entry(
                              one.subject(),
                              one.source(),
                              Map.of(
                                  "name",
                                  one.source().path().equals(photo(1)) ? name : one.subject())))
                  .toList(),
              Progress.NONE);
    }
    sql("owner", "ANALYZE person");
    byte[] picture = Arrays.copyOfRange(Labs.bytes(photo(1)), 2500, 2564);
    List<byte[]> traces = List.of(name.getBytes(StandardCharsets.UTF_8), picture);
    assertThat(traces).allMatch(this::isInTheDatabasesFiles);

    doneBy(
        "enzo",
        "erase",
        Labs.photos(8).getFirst().subject(),
        "--gallery",
        "g",
        "--reason",
        "Order");
    String asInTheManual =
        Files.readString(Path.of("docs/shared-workspace.md"))
            .split("`(?=VACUUM)", -1)[1]
            .split("`", -1)[0];
    assertThat(server.psql(server.address("owner", database), asInTheManual).status()).isZero();
    assertThat(traces).noneMatch(this::isInTheDatabasesFiles);
  }

  private boolean isInTheDatabasesFiles(byte[] trace) {
    String own =
        server.asSuperuser(
            database, "CHECKPOINT; SELECT oid FROM pg_database WHERE datname = current_database()");
    return Folders.filesIn(server.data().resolve("base").resolve(own)).stream()
        .anyMatch(file -> Labs.find(file, trace) >= 0);
  }
}
