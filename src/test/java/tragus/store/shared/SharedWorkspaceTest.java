package tragus.store.shared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.casework.Cases;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.records.audit.AuditEntry;
import tragus.records.audit.Desk;
import tragus.records.people.EnrolledImage;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.search.FittedGallery;
import tragus.search.SearchRequest;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;

@Tag("slow")
class SharedWorkspaceTest extends SharedFixture {
  private static final Path SKETCH = SyntheticFiles.probe(3, Modality.SKETCH);

  private JsonNode candidatesOf(String user) {
    return doneBy(user, searchWords(SKETCH, "sketch")).get("searches").get(0).get("candidates");
  }

  @Test
  void aWorkspaceMovesToAServerAndBackWithItsChainAndItsScores() {
    enrolEight();
    JsonNode local = search(SKETCH, "sketch").get("candidates");
    done("case", "new", "C", "--examiner", "Zoë Ruiz");
    search(SKETCH, "sketch", "--case", "C");
    done(
        "opinion",
        2,
        "--rank",
        1,
        "--examiner",
        "Zoë Ruiz",
        "--conclusion",
        "limited-same",
        "--reasons",
        "The scar agrees.");
    done("backup", "--out", folder.resolve("local.zip"));
    AuditEntry early;
    try (Lab lab = Lab.open(workspace())) {
      early = lab.workspace().audit().newest(1, 1).getFirst();
    }

    forbiddenTo("adam", "restore", folder.resolve("local.zip"));
    doneBy("owner", "restore", folder.resolve("local.zip"));
    assertThat(as("owner", "restore", folder.resolve("local.zip")).err()).contains("holds records");
    assertThat(candidatesOf("ana")).isEqualTo(local);
    assertThat(server.psql("ana", database, "SELECT body FROM document").text())
        .contains("Zoë")
        .doesNotContain("scar agrees");
    doneBy("enzo", "enrol", "--gallery", "more", photo(1));
    doneBy("owner", "backup", "--out", folder.resolve("shared.zip"));

    assertThat(Cli.in(folder.resolve("back"), "restore", folder.resolve("shared.zip")).status())
        .isZero();
    try (Lab lab = Lab.open(folder.resolve("back"))) {
      assertThat(lab.workspace().audit().holds(early)).isTrue();
      assertThat(lab.results().get(3).examiner()).isEqualTo("ana");
    }
    database = server.database();
    doneBy("owner", "restore", folder.resolve("shared.zip"));
    assertThat(each(doneBy("owner", "lab", "users").get("users"), "user")).containsExactly("owner");
  }

  @Test
  void eachRoleDoesItsOwnWorkUnderItsOwnName() {
    String subject = searchInACase().get("candidates").get(0).get("subject").asString();

    forbiddenTo("ana", "enrol", "--gallery", "h", SyntheticFiles.photos(8));
    forbiddenTo("ana", "erase", subject, "--gallery", "g", "--reason", "Order");
    forbiddenTo("audrey", "erase", subject, "--gallery", "g", "--reason", "Order");
    forbiddenTo("enzo", searchWords(SKETCH, "sketch"));
    forbiddenTo("audrey", searchWords(SKETCH, "sketch"));
    forbiddenTo("ana", "verify");
    forbiddenTo("ana", "policy", "--forbid", "sketch");
    forbiddenTo("ana", "lab", "grant", "ana", "--role", "administrator");
    forbiddenTo("stranger", "list", "galleries");
    assertThat(forbiddenTo("ana", "case", "note", "C", "Text", "--examiner", "ben"))
        .contains("signed in as ana");
    assertThat(as("adam", "lab", "grant", "nobody", "--role", "examiner").err())
        .contains("no user");
    assertThat(as("owner", "lab", "init").err()).contains("a workspace already");

    assertThat(doneBy("adam", "lab", "grant", "ana", "--role", "auditor").get("roles").toString())
        .isEqualTo("[\"examiner\",\"auditor\"]");
    doneBy("ana", "verify");
    doneBy(
        "enzo",
        "person",
        "set",
        subject,
        "--gallery",
        "g",
        "--field",
        "name=Other",
        "--reason",
        "A slip");
    doneBy("adam", "lab", "revoke", "ben", "--role", "examiner");
    forbiddenTo("ben", "list", "galleries");
    doneBy("adam", "lab", "revoke", "owner", "--role", "administrator");
    assertThat(forbiddenTo("adam", "lab", "revoke", "adam", "--role", "administrator"))
        .contains("one administrator");
  }

  @Test
  void anOpenSearchOfARestrictedCaseAlertsOnlyItsTeam() throws IOException {
    try (Lab lab = open("enzo")) {
      lab.enrolment().enrol("g", Labs.photos(8).subList(0, 7), Progress.NONE);
    }
    doneBy("ana", "case", "new", "C");
    doneBy("ana", searchWords(photo(8), "photo"));
    doneBy("ana", searchWords(photo(8), "photo", "--case", "C"));
    doneBy("ana", "case", "team", "C", "cy");
    doneBy("ana", "watch", 1);
    doneBy("ana", "watch", 2);

    doneBy("enzo", "enrol", "--gallery", "g", copy(photo(8), "late.jpg"));

    assertThat(each(doneBy("enzo", "list", "alerts").get("alerts"), "search")).containsExactly("1");
    assertThat(each(doneBy("cy", "list", "alerts").get("alerts"), "search"))
        .containsExactlyInAnyOrder("1", "2");
  }

  @Test
  void anErasureClearsEveryDeskBeforeItDoesAnythingElse() {
    doneBy("enzo", "enrol", "--gallery", "g", SyntheticFiles.photos(8));
    JsonNode first = candidatesOf("ben").get(0);
    doneBy("ben", "review", 1, "--mark", 1, "--note", "1=Looks alike");
    try (Lab ana = open("ana")) {
      CandidateList list = Labs.search(ana, 3, SearchRequest.of("g", Modality.SKETCH));
      Candidate erased =
          list.candidates().stream()
              .filter(one -> one.subject().equals(first.get("subject").asString()))
              .findFirst()
              .orElseThrow();
      ana.results().thumbnail(list, erased);
      String original = ana.results().scored(list, erased).original().sha256();
      FittedGallery fitted =
          ana.search().fitted(SearchRequest.of("g", Modality.SKETCH), Progress.NONE);
      byte[] template =
          fitted.references().template(erased.person()).bytes().toArray(ValueLayout.JAVA_BYTE);
      Path bensCache;
      try (Lab ben = open("ben")) {
        bensCache = ben.folder();
      }
      assertThat(traces(ana.folder(), template, original)).hasSizeGreaterThanOrEqualTo(3);

      JsonNode receipt =
          doneBy("enzo", "erase", erased.subject(), "--gallery", "g", "--reason", "Order");
      assertThat(receipt.findValue("desks").toString())
          .contains("ana on ", "ben on ")
          .doesNotContain("enzo");
      assertThat(
              server.asSuperuser(
                  database, "SELECT count(*) FROM piece WHERE sha256 = '" + original + "'"))
          .isEqualTo("0");

      ana.changesByOthers();
      assertThat(traces(ana.folder(), template, original)).isEmpty();
      assertThat(traces(bensCache, template, original)).isNotEmpty();
      assertThat(ana.staff().otherDesks())
          .filteredOn(Desk::cleared)
          .extracting(Desk::user)
          .containsExactly("enzo");
      doneBy("ben", "list", "galleries");
      assertThat(traces(bensCache, template, original)).isEmpty();
      assertThat(ana.staff().otherDesks())
          .filteredOn(Desk::cleared)
          .extracting(Desk::user)
          .containsExactly("ben", "enzo");
      assertThat(each(candidatesOf("ben"), "subject")).hasSize(7).doesNotContain(erased.subject());
    }

    // As if the erasing desk had been killed before the files went.
    server.asSuperuser(database, "UPDATE lab SET scrubbed = 0");
    assertThat(as("audrey", "verify").err()).contains("erasure is unfinished");
    doneBy("enzo", "list", "galleries");
    doneBy("audrey", "verify");
  }

  private static List<Path> traces(Path cache, byte[] template, String original) {
    return Folders.filesIn(cache).stream()
        .filter(
            file ->
                file.endsWith(original)
                    || file.toString().endsWith(".png")
                    || (file.toString().endsWith(".rows") && Labs.find(file, template) >= 0))
        .toList();
  }

  @Test
  void aNewDeskCanStartFromAnothersTemplates() {
    doneBy("enzo", "enrol", "--gallery", "g", SyntheticFiles.photos(8));
    try (Lab ana = open("ana");
        Lab ben = open("ben")) {
      CandidateList list = Labs.search(ana, 3, SearchRequest.of("g", Modality.SKETCH));
      for (Path file : Folders.filesIn(ana.folder().resolve("templates"))) {
        WholeFile.write(
            ben.folder().resolve(ana.folder().relativize(file)), out -> Files.copy(file, out));
      }

      Set<String> stages = ConcurrentHashMap.newKeySet();
      CandidateList again = ben.repeats().again(list.id(), (stage, _, _) -> stages.add(stage));

      assertThat(again.candidates()).isEqualTo(list.candidates());
      assertThat(stages)
          .contains("Checking templates")
          .noneMatch(stage -> stage.startsWith("Making"));
    }
  }

  @Test
  void aDesksRosterFollowsEveryRevision() {
    doneBy("enzo", "enrol", "--gallery", "g", SyntheticFiles.photos(8));
    JsonNode all = candidatesOf("ana");
    assertThat(candidatesOf("ana")).isEqualTo(all);
    List<String> subjects = each(all, "subject");

    doneBy(
        "enzo",
        "person",
        "merge",
        subjects.get(0),
        subjects.get(1),
        "--gallery",
        "g",
        "--reason",
        "One person");

    assertThat(each(candidatesOf("ana"), "subject")).hasSize(7).doesNotContain(subjects.get(1));
  }

  @Test
  void aCacheFromAnotherHistoryIsNotUsed() {
    doneBy("enzo", "enrol", "--gallery", "g", SyntheticFiles.photos(8));
    candidatesOf("ana");
    String copy = database + "_older";
    server.asSuperuser("postgres", "CREATE DATABASE " + copy + " TEMPLATE " + database);
    doneBy("enzo", "enrol", "--gallery", "g", SyntheticFiles.probe(1, Modality.PHOTO));
    candidatesOf("ana");

    server.asSuperuser("postgres", "DROP DATABASE " + database + " WITH (FORCE)");
    server.asSuperuser("postgres", "ALTER DATABASE " + copy + " RENAME TO " + database);
    doneBy("enzo", "enrol", "--gallery", "g", SyntheticFiles.probe(3, Modality.PHOTO));

    assertThat(candidatesOf("ana")).isEqualTo(candidatesOf("ben"));
  }

  @Test
  void aLostConnectionLeavesNoHalfOfAChangeAndTheDeskGoesOn() {
    String cut =
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'adam' AND datname = current_database()";
    try (Lab lab = open("adam")) {
      assertThatThrownBy(
              () ->
                  lab.workspace()
                      .write(
                          () -> {
                            lab.cases().open(Cases.Intake.of("A", "adam"));
                            server.asSuperuser(database, cut);
                            assertThatThrownBy(() -> lab.cases().all())
                                .hasMessageContaining("was lost");
                            return lab.cases().open(Cases.Intake.of("B", "adam"));
                          }))
          .isInstanceOfSatisfying(
              Problem.class, lost -> assertThat(lost.code()).isEqualTo(Problem.Code.CONNECTION));
      assertThat(lab.cases().all()).isEmpty();

      lab.workspace()
          .withWriterLock(
              Progress.NONE,
              () -> {
                server.asSuperuser(database, cut);
                // Another desk may hold the lock by now, so no later step may connect again.
                for (int step = 0; step < 2; step++) {
                  assertThatThrownBy(() -> lab.workspace().revise("g", "a test", _ -> {}))
                      .hasMessageContaining("was lost");
                }
                return true;
              });

      // Or a model would be trained, or a gallery enrolled, without the files that were being read.
      server.asSuperuser(database, cut);
      assertThatThrownBy(
              () ->
                  Batch.of(
                      List.of(1), _ -> "a file", "Reading", Progress.NONE, _ -> lab.cases().all()))
          .hasMessageContaining("was lost");

      lab.cases().open(Cases.Intake.of("A", "adam"));
      assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
    }
  }

  @Test
  void aPictureNamesNobodyWhileTheServerIsAwayAndIsReadOnceItIsBack() {
    searchInACase();
    String cut =
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'ana' AND datname = current_database()";
    try (Lab lab = open("ana")) {
      CandidateList list = lab.results().get(1);
      EnrolledImage image = lab.results().scored(list, list.candidates().getFirst());
      lab.results().open(list, image);
      server.asSuperuser(database, cut);
      assertThatThrownBy(() -> lab.results().open(list, image))
          .hasMessageContaining("was lost")
          .hasMessageNotContaining(image.original().fileName());

      lab.results().open(list, image);
      server.asSuperuser(database, cut);
      assertThatThrownBy(lab::changesByOthers).hasMessageContaining("was lost");
      lab.changesByOthers();
      assertThat(lab.results().open(list, image).file()).exists();
    }
  }

  @Test
  void aCheckpointThatIsKeptElsewhereExposesASuperuserWhoRewritesTheChain() {
    doneBy("adam", "key", "new", "--name", "The lab");
    doneBy("ana", "case", "new", "C");
    long before = Long.parseLong(server.asSuperuser(database, "SELECT issued FROM lab"));
    doneBy("ana", "case", "note", "C", "An unwelcome note.");
    doneBy("ana", "report", "--case", "C", "--out", folder.resolve("report.pdf"));
    Path kept = folder.resolve("kept.pem");
    doneBy("audrey", "checkpoint", "--out", kept);
    doneBy("audrey", "verify", "--checkpoint", kept);

    server.asSuperuser(
        database,
        "DELETE FROM record WHERE (kind, id) IN (SELECT action, about FROM audit WHERE number > %1$s); DELETE FROM audit WHERE number > %1$s; UPDATE lab SET issued = %1$s"
            .formatted(before));

    doneBy("owner", "verify");
    assertThat(as("owner", "verify", "--checkpoint", kept).status()).isOne();
    assertThat(as("audrey", "verify").status()).as("the desk that signed").isOne();
  }

  @Test
  void anOlderDeskIsRefusedByName() {
    assertThatThrownBy(() -> ServerSchema.requireCurrent(2, "1.10.0", "1.9.2", "ana on desk-4"))
        .hasMessageContainingAll("ana on desk-4", "1.9.2", "1.10.0");
    ServerSchema.requireCurrent(2, "1.9.2", "1.10.0", "ana on desk-4");

    server.asSuperuser(database, "UPDATE lab SET format = 3, release = '9.0'");
    assertThat(as("ana", "list", "galleries").err())
        .contains("The desk of ana on ", "needs Tragus 9.0");
  }
}
