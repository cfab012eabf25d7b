package tragus.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tragus.Cli;
import tragus.core.Progress;
import tragus.core.sample.Source;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.search.Probe;
import tragus.search.SearchRequest;
import tragus.store.files.Folders;

/** What each release stored still opens, and what it offered to programs is still there. */
@ParameterizedClass
@MethodSource("tragus.released.PastRelease#all")
@Tag("slow")
class CompatibilityTest {
  private final PastRelease release;
  @TempDir Path scratch;

  CompatibilityTest(PastRelease release) {
    this.release = release;
  }

  @Test
  void theWorkspaceOpensWholeAndItsCaseCanStillBeReported() throws IOException {
    Path workspace = release.workspaceCopy(scratch);

    assertHoldsItsPeople(workspace);
    assertThat(Cli.in(workspace, "list", "models").json().get("models")).hasSize(release.models());
    assertThat(Cli.in(workspace, "list", "searches").json().get("searches")).hasSize(3);
    assertThat(Cli.in(workspace, "list", "validations").json().get("validations")).hasSize(1);
    assertThat(Cli.in(workspace, "show", 1).json().get("notes").get(0).asString())
        .contains("validated on another kind of probe");
    assertThat(Cli.in(workspace, "case", "show", PastRelease.CASE).out())
        .contains("Drawn two days later.", "\"verified\" : true");
    assertThat(Cli.in(workspace, "policy").out()).contains("thermal");
    Cli.in(workspace, "case", "note", PastRelease.CASE, "Opened again.");
    // The key that signed it is on no desk any more.
    System.setProperty("tragus.keys", scratch.resolve("keys").toString());
    try {
      Cli.in(workspace, "key", "new", "--name", "The same laboratory", "--replace");
      Cli report =
          Cli.in(
              workspace,
              "report",
              "--case",
              PastRelease.CASE,
              "--out",
              scratch.resolve("again.pdf"));
      assertThat(report.json().get("version").asInt()).isEqualTo(2);
    } finally {
      System.clearProperty("tragus.keys");
    }
  }

  @Test
  void eachModelGivesItsRecordedScoresFromTheOriginals() throws IOException {
    Path workspace = release.workspaceCopy(scratch);
    Folders.delete(workspace.resolve("templates"));
    try (Lab lab = Lab.open(workspace)) {
      for (long search : List.of(1L, 3L)) {
        CandidateList recorded = lab.workspace().searches().get(search).orElseThrow();
        var probe = recorded.probes().getFirst();
        var source =
            Source.of(
                    lab.workspace().evidence().checked(probe.original().sha256()),
                    probe.original().modality())
                .withLandmarks(probe.original().landmarks());
        CandidateList again =
            lab.search()
                .run(
                    List.of(new Probe(source, probe.steps(), null)),
                    SearchRequest.of("people", source.modality())
                        .withMethod(recorded.method().model(), recorded.method().name()),
                    Progress.NONE);

        assertThat(recorded.candidates())
            .isNotEmpty()
            .allSatisfy(
                then ->
                    assertThat(again.candidates())
                        .filteredOn(now -> now.subject().equals(then.subject()))
                        .singleElement()
                        .satisfies(
                            now ->
                                assertThat((double) now.score())
                                    .isCloseTo(then.score(), within(0.01))));
      }
    }
  }

  @Test
  void theBundleVerifiesAndReplays() {
    Cli checked = Cli.in(scratch.resolve("empty"), "verify", release.bundle());

    assertThat(checked.json().get("problems")).isEmpty();
    assertThat(checked.out())
        .contains("3 of 3 scores were replayed", "2 of 2 scores were replayed")
        .doesNotContain("not replayed");
  }

  @Test
  void theBackupRestores() {
    Path workspace = scratch.resolve("restored");

    assertThat(Cli.in(workspace, "restore", release.backup()).status()).isZero();
    assertHoldsItsPeople(workspace);
  }

  @Test
  void everyCommandOptionAndJsonKeyIsStillThere() throws IOException {
    assertThat(Promises.of(release.workspaceCopy(scratch), scratch))
        .containsAll(Files.readAllLines(release.promises()));
  }

  private static void assertHoldsItsPeople(Path workspace) {
    assertThat(Cli.in(workspace, "verify").json().get("problems")).isEmpty();
    Cli people = Cli.in(workspace, "list", "people", "--gallery", "people");
    assertThat(people.json().get("people")).hasSize(12);
    assertThat(people.out()).contains("Ana Müller");
  }
}
