package tragus.casework.disclosure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.audit.CheckResult;
import tragus.casework.Cases;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.lab.Lab;
import tragus.recognition.method.Trainer;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.store.files.SealedZip;

@Tag("slow")
class BundleTest {
  @TempDir static Path folder;
  private static Lab lab;
  @TempDir Path out;

  @BeforeAll
  static void aLabWithFacesAndEars() {
    lab = Labs.withFaces(folder, 4);
    lab.enrolment().enrol("ears", Labs.entries(SyntheticFiles.ears(4, 2)), Progress.NONE);
    lab.training()
        .train(
            Labs.entries(SyntheticFiles.pairs(Modality.SKETCH, 20)),
            Trainer.Request.of(Modality.SKETCH, Preset.TUNED),
            Progress.NONE);
  }

  @AfterAll
  static void close() {
    lab.close();
  }

  private Path bundle(String caseId, boolean withModels) {
    Path file = out.resolve("bundle.zip");
    lab.disclosure().write(caseId, Destination.of(file), withModels, Progress.NONE);
    return file;
  }

  private static CandidateList directSearchIn(String caseId) {
    lab.cases().open(Cases.Intake.of(caseId, "Ana"));
    return Labs.search(lab, 1, Labs.SKETCHES.withMethod(null, "direct").inCase(caseId));
  }

  @Test
  void faceScoresReplayOnlyWithTheModel() {
    lab.cases().open(Cases.Intake.of("face", "Ana"));
    lab.search()
        .run(
            List.of(Labs.probe(1, Modality.SKETCH), Labs.probe(2, Modality.SKETCH)),
            Labs.SKETCHES.inCase("face"),
            Progress.NONE);

    CheckResult with = BundleCheck.verify(bundle("face", true), Progress.NONE);
    CheckResult without = BundleCheck.verify(bundle("face", false), Progress.NONE);

    assertThat(with.problems()).isEmpty();
    assertThat(with.notes()).anyMatch(note -> note.contains("4 of 4 scores were replayed"));
    assertThat(without.ok()).isTrue();
    assertThat(without.notes())
        .anyMatch(note -> note.contains("not replayed, because the face model"));
  }

  @Test
  void earScoresReplayUnlessTheyNeedTheWholeGallery() {
    lab.cases().open(Cases.Intake.of("ear", "Ana"));
    Labs.search(lab, 1, Labs.EARS.inCase("ear"));
    Labs.search(lab, 1, Labs.EARS.withMethod(null, "lc-ksvd").inCase("ear"));

    CheckResult verdict = BundleCheck.verify(bundle("ear", false), Progress.NONE);

    assertThat(verdict.problems()).isEmpty();
    assertThat(verdict.notes())
        .anyMatch(note -> note.contains("fused") && note.contains("4 of 4"))
        .anyMatch(note -> note.contains("lc-ksvd") && note.contains("needs the whole gallery"));
  }

  @Test
  void aScoreThatWasRecordedWronglyDoesNotReplay() {
    CandidateList list = directSearchIn("wrong");
    Candidate best = list.candidates().getFirst();
    lab.workspace()
        .searches()
        .redact(
            list.id(),
            list.redacted(
                list.probes(),
                list.gallery(),
                list.filter(),
                List.of(
                    new Candidate(
                        1,
                        best.person(),
                        best.subject(),
                        "",
                        best.score() + 0.05f,
                        best.image()))));

    assertThat(BundleCheck.verify(bundle("wrong", false), Progress.NONE).problems())
        .anyMatch(problem -> problem.contains("rank 1 is listed with"));
  }

  @Test
  void anyOneByteFailsAndAChangedEntryIsNamed() throws IOException {
    CandidateList list = directSearchIn("bytes");
    Path bundle = bundle("bytes", false);
    int size = (int) Files.size(bundle);
    var random = new Random(1);
    for (int i = 0; i < 60; i++) {
      // Headers, the manifest, the directory and the seal lie at the two ends.
      int at = i < 10 ? 4 * i : i < 50 ? size - 1 - random.nextInt(5000) : random.nextInt(size);
      Labs.flipByte(bundle, at);
      assertThat(BundleCheck.verify(bundle, Progress.NONE).problems())
          .as("byte " + at)
          .anyMatch(problem -> problem.contains("bundle.zip"));
      Labs.flipByte(bundle, at);
    }

    Labs.flipByte(
        bundle,
        Labs.find(
            bundle,
            Arrays.copyOfRange(Labs.bytes(SyntheticFiles.probe(1, Modality.SKETCH)), 3000, 3040)));
    assertThat(BundleCheck.verify(bundle, Progress.NONE).problems())
        .anyMatch(
            problem ->
                problem.startsWith("originals/" + list.probes().getFirst().original().sha256()));
  }

  @Test
  void aZipThatExpandsWithoutEndIsRefused() throws IOException {
    Path bomb = out.resolve("bomb.zip");
    try (var zip = new ZipOutputStream(Files.newOutputStream(bomb))) {
      zip.setLevel(1);
      zip.putNextEntry(new ZipEntry("../escaped"));
      for (int megabyte = 0; megabyte < 300; megabyte++) {
        zip.write(new byte[1 << 20]);
      }
    }

    assertThat(BundleCheck.verify(bomb, Progress.NONE).problems())
        .singleElement()
        .asString()
        .contains("claims far more data");
  }

  @Test
  void aBundleFromALaterReleaseIsRefusedByName() {
    Path later = out.resolve("later.zip");
    SealedZip.write(
        later,
        null,
        zip -> zip.add("manifest.json", bytes -> bytes.write("{\"format\": 99}".getBytes(UTF_8))));

    assertThat(BundleCheck.verify(later, Progress.NONE).problems())
        .singleElement()
        .asString()
        .contains("bundle format 99");
  }

  @Test
  void aBundleNeitherOverwritesTheWorkspaceNorUndoesABlindReview() {
    CandidateList list = directSearchIn("guards");
    assertThatThrownBy(
            () ->
                lab.disclosure()
                    .write(
                        "guards",
                        Destination.of(folder.resolve("x/../workspace.db")),
                        false,
                        Progress.NONE))
        .hasMessageContaining("belongs to the workspace");

    lab.reviews().beginBlind(list.id());
    assertThatThrownBy(() -> bundle("guards", false)).hasMessageContaining("blind review");
    assertThat(out).isEmptyDirectory();
    lab.reviews().save(list.id(), List.of(), Map.of(), true);
  }
}
