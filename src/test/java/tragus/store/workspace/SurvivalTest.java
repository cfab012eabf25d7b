package tragus.store.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tragus.Cli;
import tragus.Labs;
import tragus.Main;
import tragus.SyntheticFiles;
import tragus.casework.Cases;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.records.people.RecordChange;
import tragus.records.searches.CandidateList;
import tragus.samples.Originals;
import tragus.search.SearchRequest;
import tragus.store.files.Folders;

/**
 * Other processes that die, collide, or meet a disk that refuses. {@code -Dkills=100} kills more.
 */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class SurvivalTest {
  @TempDir Path folder;

  private static ProcessBuilder process(List<String> wrapper, Class<?> main, Object... arguments) {
    Stream<String> jvm =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:-UsePerfData",
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    return new ProcessBuilder(
        Stream.of(wrapper.stream(), jvm, Arrays.stream(arguments).map(Object::toString))
            .flatMap(part -> part)
            .toList());
  }

  private Cli tragus(List<String> wrapper, Object... arguments)
      throws IOException, InterruptedException {
    Process process =
        process(
                wrapper,
                Main.class,
                Stream.concat(Arrays.stream(arguments), Stream.of("-w", folder)).toArray())
            .redirectErrorStream(true)
            .start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Cli(process.waitFor(), "", said);
  }

  @Test
  void killsLoseNoCommittedRecord() throws IOException, InterruptedException {
    var random = new Random(4);
    for (int kill = 0; kill < Integer.getInteger("kills", 3); kill++) {
      // Ten kills a workspace, so that they pile up without the gallery growing slow.
      Path workspace = folder.resolve("w" + kill / 10);
      if (kill % 10 == 0) {
        Cli.in(workspace, "case", "new", "C", "--examiner", "Ana");
      }
      List<String> committed =
          killedAfter(
              Workload.class, workspace, "k" + kill, 1 + random.nextInt(10), random.nextDouble());

      try (Lab lab = Lab.open(workspace)) {
        assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
        assertThat(committed).allMatch(line -> holds(lab, line));
        assertThat(Folders.filesIn(workspace.resolve("evidence")))
            .allMatch(file -> named(lab, file.getFileName().toString()));
        int round = (int) committed.stream().filter(line -> line.startsWith("review")).count();
        lab.enrolment()
            .enrol(
                "faces", Workload.entries(Labs.photos(3), "k" + kill + "-" + round), Progress.NONE);
        var gallery = lab.galleries().all().getFirst();
        assertThat(gallery.photos()).isEqualTo(gallery.people());
        var list = Labs.search(lab, 2, SearchRequest.of("faces", Modality.PHOTO));
        assertThat(list.gallery().compared()).isEqualTo(gallery.people());
        assertThat(Labs.subjects(list).subList(0, Math.min(50, gallery.people() / 3)))
            .allMatch(subject -> subject.endsWith(SyntheticFiles.subject(2)));
      }
    }
  }

  @Test
  void aKillDuringAMergeOrAMoveLosesNoImage() throws IOException, InterruptedException {
    try (Lab lab = Lab.open(folder)) {
      lab.enrolment()
          .enrol(
              "faces",
              Labs.photos(4).stream()
                  .map(photo -> new Entry("keeper", photo.source(), Map.of()))
                  .toList(),
              Progress.NONE);
    }
    var random = new Random(5);
    for (int kill = 0; kill < Integer.getInteger("kills", 3); kill++) {
      List<String> committed =
          killedAfter(
              UpkeepWorkload.class, folder, "k" + kill, 1 + random.nextInt(6), random.nextDouble());

      try (Lab lab = Lab.open(folder)) {
        assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
        assertThat(lab.workspace().changes().all())
            .extracting(RecordChange::reason)
            .containsAll(committed);
        assertThat(
                Arrays.stream(lab.galleries().matching("faces", "", false))
                    .boxed()
                    .flatMap(person -> lab.galleries().images("faces", person).stream())
                    .map(image -> image.original().sha256()))
            .containsExactlyInAnyOrderElementsOf(
                Labs.photos(4).stream()
                    .map(photo -> Originals.sha256(photo.source().path()))
                    .toList());
        CandidateList list = Labs.search(lab, 2, SearchRequest.of("faces", Modality.PHOTO));
        assertThat(lab.results().scored(list, list.candidates().getFirst()).original().sha256())
            .isEqualTo(Originals.sha256(Labs.photos(4).get(1).source().path()));
      }
    }
  }

  /** Kills some way into the work that follows a given line, and returns all that was reported. */
  private static List<String> killedAfter(
      Class<?> workload, Path workspace, String prefix, int lines, double moment)
      throws IOException, InterruptedException {
    Process process =
        process(List.of(), workload, workspace, SyntheticFiles.photos(3), prefix)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> reported = new ArrayList<>();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      while (reported.size() < lines) {
        reported.add(Objects.requireNonNull(out.readLine(), "The workload ended by itself"));
      }
      Thread.sleep(Duration.ofMillis((long) (300 * moment * moment)));
      process.toHandle().destroyForcibly();
      process.waitFor();
      out.lines().forEach(reported::add);
    } finally {
      process.destroyForcibly();
    }
    return reported;
  }

  private static boolean named(Lab lab, String sha256) {
    return lab.workspace().galleries().hasFile(sha256)
        || lab.workspace().searches().all().stream()
            .anyMatch(
                list ->
                    sha256.equals(list.constants())
                        || sha256.equals(list.probes().getFirst().original().sha256()));
  }

  private static boolean holds(Lab lab, String line) {
    String what = line.substring(line.indexOf(' ') + 1);
    return switch (line.substring(0, line.indexOf(' '))) {
      case "person" ->
          lab.workspace().people(lab.galleries().named("faces")).withSubject(what).isPresent();
      case "search" -> !lab.results().get(Long.parseLong(what)).candidates().isEmpty();
      default -> lab.reviews().of(Long.parseLong(what)).noneOfThese();
    };
  }

  @Test
  void aSecondWriterIsRefusedAndHarmsNothing() {
    try (Lab lab = Labs.withFaces(folder, 2)) {
      Cli second =
          lab.workspace()
              .withWriterLock(
                  Progress.NONE,
                  () ->
                      Assertions.assertDoesNotThrow(
                          () ->
                              tragus(
                                  List.of(),
                                  "enrol",
                                  "--gallery",
                                  "faces",
                                  SyntheticFiles.photos(3))));

      assertRefusedAndUnharmed(second, "Another Tragus is changing");
    }
  }

  @Test
  void aDiskThatTakesNoMoreHarmsNothing() throws IOException, InterruptedException {
    try (Lab lab = Labs.withFaces(folder, 2)) {
      lab.cases().open(Cases.Intake.of("C", "Ana"));
      for (int note = 0; note < 50; note++) {
        lab.cases().note("C", "x".repeat(20_000));
      }
      // A limit on file size fails a write part-way as a full disk does, and needs no privilege.
      // While this lab is open its log stays, and is larger than the libraries that Java unpacks.
      List<String> limited =
          List.of("prlimit", "--fsize=" + Files.size(folder.resolve("workspace.db-wal")));

      assertRefusedAndUnharmed(
          tragus(limited, "case", "note", "C", "y".repeat(20_000)), "disk is full");
    }
  }

  @Test
  void aReadOnlyFolderHarmsNothing(@TempDir Path elsewhere)
      throws IOException, InterruptedException {
    try (Lab lab = Labs.withFaces(folder, 2)) {
      lab.cases().open(Cases.Intake.of("C", "Ana"));
    }
    List<String> heedingPermissions =
        System.getProperty("user.name").equals("root")
            ? List.of("setpriv", "--bounding-set=-dac_override")
            : List.of();
    new ProcessBuilder("chmod", "-R", "a-w", folder.toString()).start().waitFor();
    Cli enrol = tragus(heedingPermissions, "enrol", "--gallery", "faces", SyntheticFiles.photos(3));
    Cli disclose =
        tragus(heedingPermissions, "disclose", "--case", "C", "--out", elsewhere.resolve("b.zip"));
    Cli verify = tragus(heedingPermissions, "verify");
    boolean nothingDisclosed = Folders.filesIn(elsewhere).isEmpty();
    Cli backup = tragus(heedingPermissions, "backup", "--out", elsewhere.resolve("safe.zip"));
    new ProcessBuilder("chmod", "-R", "u+w", folder.toString()).start().waitFor();

    assertRefusedAndUnharmed(enrol, "read-only");
    assertRefusedAndUnharmed(disclose, "read-only");
    assertThat(nothingDisclosed).isTrue();
    assertThat(backup.status()).as(backup.err()).isZero();
    assertThat(backup.err()).contains("could not record it");
    assertThat(Folders.filesIn(elsewhere)).containsExactly(elsewhere.resolve("safe.zip"));
    assertThat(verify.status()).isZero();
  }

  @Test
  void aMissingTemporaryFolderAndANetworkShareAreNamedAsTheCause()
      throws IOException, InterruptedException {
    Labs.withFaces(folder, 2).close();

    assertRefusedAndUnharmed(
        tragus(
            List.of("env", "JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=" + folder.resolve("none")),
            "list",
            "galleries"),
        "temporary folder");
    assertThatThrownBy(() -> Lab.open(Path.of("\\\\localhost\\share")))
        .hasMessageContaining("network share");
  }

  private void assertRefusedAndUnharmed(Cli refused, String cause) {
    assertThat(refused.err()).contains(cause).doesNotContain("\tat ");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(Cli.in(folder, "verify").status()).isZero();
    assertThat(Cli.in(folder, "list", "galleries").json().at("/galleries/0/photos").asInt())
        .isEqualTo(2);
  }

  @Test
  void aWriterWaitsForAnotherProgramsChore() {
    try (Lab lab = Labs.withFaces(folder, 2)) {
      var second = new AtomicReference<Process>();
      lab.workspace()
          .ifWriterLockFree(
              () ->
                  Assertions.assertDoesNotThrow(
                      () -> {
                        Process enrol =
                            process(
                                    List.of(),
                                    Main.class,
                                    "enrol",
                                    "--gallery",
                                    "faces",
                                    SyntheticFiles.photos(3),
                                    "-w",
                                    folder)
                                .redirectErrorStream(true)
                                .start();
                        second.set(enrol);
                        BufferedReader said = enrol.inputReader(UTF_8);
                        assertThat(
                                said.lines()
                                    .filter(line -> line.contains("Waiting for another task"))
                                    .findFirst())
                            .isPresent();
                      }));
      Process enrol = second.get();
      assertThat(enrol.inputReader(UTF_8).lines()).anyMatch(line -> line.contains("Enrolled 1"));
    }
  }
}
