package tragus.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.CommandFixture;
import tragus.Labs;
import tragus.OtherProgram;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.store.files.Folders;
import tragus.store.files.SealedZip;
import tragus.store.files.WholeFile;

/** Nothing is lost that should stay, and nothing stays that should go. */
@Tag("slow")
class LostDataTest extends CommandFixture {
  @Test
  void anErasureGoesByRecordAndHashAndOnlyPointsToText() throws IOException {
    done(
        "enrol",
        "--gallery",
        "g",
        manifest(
            "subject,path,name,sex",
            "7," + photo(1) + ",Zyxwa Quorn,f",
            "8," + photo(2) + ",Bo,f"));
    search(copy(photo(3), "IMG_7.jpg"), "photo", "--filter", "sex=f");
    search(copy(photo(1), "own.jpg"), "photo", "--filter", "name=zyxwa quorn");
    int other = each(done("show", 1).get("candidates"), "subject").indexOf("8") + 1;
    done("review", 1, "--mark", other, "--note", other + "=scar 7 mm long");

    JsonNode receipt =
        done("erase", "7", "--gallery", "g", "--reason", "Zyxwa Quorn acquitted, order 7/26");

    assertThat(receipt.get("reason").asString()).isEqualTo("(erased) acquitted, order 7/26");
    assertThat(each(done("list", "searches").get("searches"), "probe"))
        .containsExactly("(erased)", "IMG_7.jpg");
    assertThat(done("show", 1).get("notes").toString()).contains("sex = f");
    assertThat(stored()).contains("scar 7 mm long").doesNotContainIgnoringCase("zyxwa");
    assertThat(each(receipt.get("mentions"), "where"))
        .containsExactly(
            "The file name of the probe of search 1",
            "The note on rank " + other + " in the review of search 1");

    done("redact", 1, 1);
    done("redact", 1, 2);
    assertThat(stored()).doesNotContain("scar 7 mm long", "IMG_7");
    done("verify");
  }

  @Test
  void aRestoredWorkspaceKnowsTheBackupThatItCameFrom() {
    enrolEight();
    Path backup = folder.resolve("safe.zip");
    done("backup", "--out", backup);
    Path restored = folder.resolve("restored");
    Cli.in(restored, "restore", backup);
    assertThat(
            Cli.in(
                    restored,
                    "erase",
                    SyntheticFiles.subject(1),
                    "--gallery",
                    "g",
                    "--reason",
                    "Order")
                .json()
                .get("backups")
                .get(0)
                .asString())
        .isEqualTo(backup.toString());
  }

  @Test
  void whatAKilledBackupLeftGoesAtTheNextStart() throws IOException {
    enrolEight();
    Path safe = Files.createDirectory(folder.resolve("safe"));
    Path snapshot = Files.createDirectory(folder.resolve("snapshot"));
    try (Lab lab = Lab.open(workspace())) {
      // The state of both folders in the middle of a backup is what a kill would leave.
      lab.backups()
          .write(
              Destination.of(safe.resolve("b.zip")),
              (_, _, _) ->
                  scratchFiles()
                      .forEach(file -> keep(file, snapshot.resolve(folder.relativize(file)))));
    }
    assertThat(scratchFiles()).isEmpty();
    Folders.filesIn(snapshot)
        .forEach(file -> keep(file, folder.resolve(snapshot.relativize(file))));
    assertThat(scratchFiles())
        .anyMatch(file -> file.endsWith("workspace.db"))
        .anyMatch(file -> file.startsWith(safe));

    done("list", "galleries");
    assertThat(scratchFiles()).isEmpty();
  }

  @Test
  void aMistypedWorkspaceIsNeitherMadeNorBackedUpNorVerified() {
    Path backup = folder.resolve("safe.zip");
    assertThat(refused("backup", "--out", backup)).contains("There is no workspace");
    assertThat(refused("verify")).contains("There is no workspace");
    assertThat(workspace()).doesNotExist();
    done("list", "galleries");
    assertThat(refused("verify")).contains("Nothing has ever been recorded");
    refused("backup", "--out", backup);
    assertThat(backup).doesNotExist();
  }

  @Test
  void anOutputReplacesOnlyItsOwnKindUnlessToldTo() throws IOException {
    enrolEight();
    done("case", "new", "C", "--examiner", "Ana");
    search(photo(1), "photo", "--case", "C", "--top", 2);
    Map<String, List<Object>> outputs =
        Map.of(
            "backup.zip",
            List.of("backup"),
            "bundle.zip",
            List.of("disclose", "--case", "C"),
            "list.csv",
            List.of("show", 1),
            "report.pdf",
            List.of("report", "--case", "C"));
    Path manifest = manifest("subject,path", "1,a.jpg");
    outputs.forEach((name, command) -> done(to(command, folder.resolve(name))));
    outputs.forEach(
        (name, command) -> {
          Stream.concat(
                  outputs.keySet().stream()
                      .filter(other -> !other.equals(name))
                      .map(folder::resolve),
                  Stream.of(manifest))
              .forEach(
                  other -> {
                    byte[] before = Labs.bytes(other);
                    assertThat(refused(to(command, other))).contains("already exists", "--replace");
                    assertThat(other).hasBinaryContent(before);
                  });
          done(to(command, folder.resolve(name)));
        });

    OtherProgram.done(folder, "tar", "cf", "lists.tar", "list.csv");
    assertThat(refused("show", 1, "--out", folder.resolve("lists.tar"))).contains("already exists");

    Path second = folder.resolve("second");
    Cli.in(second, "case", "new", "D", "--examiner", "Bo");
    assertThat(Cli.in(second, "backup", "--out", folder.resolve("backup.zip")).err())
        .contains("not an earlier backup of this workspace");
    assertThat(
            Cli.in(second, "backup", "--out", folder.resolve("backup.zip"), "--replace").status())
        .isZero();
  }

  @Test
  void picturesAndResultsSpareTheUsersOwnFiles() throws IOException {
    Path input = copy(photo(1), "out/input.png");
    assertThat(refused("inspect", input, "--out", folder.resolve("out")))
        .contains("input.png already exists");
    assertThat(input).hasSameBinaryContentAs(photo(1));
    done("inspect", input, "--out", folder.resolve("stages"));
    done("inspect", folder.resolve("stages/input.png"), "--out", folder.resolve("stages"));

    Path scores = Files.writeString(folder.resolve("scores.txt"), "a a p 2\nb a p 1\n");
    copy(photo(1), "out/report.pdf");
    assertThat(refused("evaluate", "scores", scores, "--out", folder.resolve("out")))
        .contains("report.pdf already exists");
    done("evaluate", "scores", scores, "--out", folder.resolve("results"));
    done("evaluate", "scores", scores, "--out", folder.resolve("results"));
  }

  @Test
  void aSearchMakesDamagedTemplatesAgainEvenInAnOpenLab() throws IOException {
    try (Lab lab = Labs.withFaces(workspace(), 8)) {
      List<Candidate> before = Labs.search(lab, 5, Labs.SKETCHES).candidates();
      Path rows =
          Folders.filesIn(workspace().resolve("templates")).stream()
              .filter(file -> file.toString().endsWith(".rows"))
              .findFirst()
              .orElseThrow();
      try (FileChannel file = FileChannel.open(rows, StandardOpenOption.WRITE)) {
        file.write(ByteBuffer.allocate(4096), 4096);
      }

      assertThat(Labs.search(lab, 5, Labs.SKETCHES).candidates()).isEqualTo(before);
      assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
      assertThat(lab.verification().auditTrail(1, 1).getFirst().detail())
          .contains("made again from the originals: 5");
    }
  }

  @Test
  void aSearchDuringADisclosureDoesNotSpoilTheBundle() {
    try (Lab lab = Lab.open(workspace())) {
      CandidateList first = SyntheticLab.sketchSearch(lab, "C", 2);
      Exhibit exhibit = lab.cases().exhibit(first.probes().getFirst().exhibit());
      var once = new AtomicBoolean();
      lab.disclosure()
          .write(
              "C",
              Destination.of(folder.resolve("b.zip")),
              false,
              (_, _, _) -> {
                if (!once.getAndSet(true)) {
                  SyntheticLab.search(lab, exhibit);
                }
              });
    }
    assertThat(done("verify", folder.resolve("b.zip")).get("notes").toString())
        .contains("Search 1")
        .doesNotContain("Search 2");
  }

  @Test
  void aReaderOfTheDatabaseHoldsUpNoSearch() throws SQLException {
    enrolEight();
    try (var reader =
            DriverManager.getConnection("jdbc:sqlite:" + workspace().resolve("workspace.db"));
        var query = reader.createStatement();
        var rows = query.executeQuery("SELECT * FROM person")) {
      assertThat(rows.next()).isTrue();
      assertThat(search(photo(1), "photo").get("candidates")).hasSize(8);
    }
  }

  @Test
  void aBundleWhoseManifestIsNullIsCalledDamaged() throws IOException {
    Path bundle = folder.resolve("null.zip");
    SealedZip.write(
        bundle,
        null,
        zip -> zip.add("manifest.json", out -> out.write("null".getBytes(StandardCharsets.UTF_8))));
    assertThat(refused("verify", bundle)).contains("damaged").doesNotContain("Exception");
  }

  private static Object[] to(List<Object> command, Path file) {
    return Stream.concat(command.stream(), Stream.of("--out", file)).toArray();
  }

  private String stored() {
    return Folders.filesIn(workspace()).stream()
        .map(file -> new String(Labs.bytes(file), StandardCharsets.ISO_8859_1))
        .collect(Collectors.joining());
  }

  private List<Path> scratchFiles() {
    return Stream.of(workspace(), folder.resolve("safe"))
        .flatMap(place -> Folders.filesIn(place).stream())
        .filter(file -> file.toString().contains(".tragus-scratch-"))
        .toList();
  }

  private static void keep(Path file, Path copy) {
    WholeFile.write(copy, out -> Files.copy(file, out));
  }
}
