package tragus.gallery.erasure;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tragus.Labs.SKETCHES;
import static tragus.SyntheticFiles.subject;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.casework.Cases;
import tragus.casework.disclosure.BundleCheck;
import tragus.core.Destination;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.recognition.Archive;
import tragus.recognition.method.Trainer;
import tragus.records.people.ErasureReceipt;
import tragus.records.people.Mention;
import tragus.records.people.Model;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.search.Probe;
import tragus.search.SearchRequest;
import tragus.store.files.Folders;

@Tag("slow")
class ErasureTest {
  private static final String NAME = "Zoë Quartermaine 김";

  @TempDir Path folder;
  @TempDir Path elsewhere;

  private List<Path> holding(byte[] wanted) {
    return Folders.filesIn(folder).stream().filter(file -> Labs.find(file, wanted) >= 0).toList();
  }

  @Test
  void theGalleryThatWasHeldReadyIsLetGo() {
    try (Lab lab = Labs.withFaces(folder, 3)) {
      var ready = new WeakReference<>(lab.search().fitted(Labs.SKETCHES, Progress.NONE));
      System.gc();
      assertThat(ready.get()).isNotNull();

      lab.erasure().erase(Labs.SKETCHES.gallery(), subject(2), "Acquitted", Progress.NONE);

      System.gc();
      assertThat(ready.get()).isNull();
    }
  }

  @ParameterizedTest
  @CsvSource({"SKETCH, TUNED", "EAR, PAPER", "EAR, TUNED"})
  void nothingStaysOfSomeoneInNoCaseOrTrainingSet(Modality modality, Preset preset) {
    List<Entry> entries =
        (!modality.isRange() ? Labs.photos(4) : Labs.entries(SyntheticFiles.ears(4, 2)))
            .stream()
                .map(
                    entry ->
                        Labs.with(
                            entry,
                            entry.subject().equals(subject(2)) ? Map.of("name", NAME) : Map.of()))
                .toList();
    int row = entries.stream().map(Entry::subject).toList().indexOf(subject(2));
    SearchRequest request = SearchRequest.of("g", modality).withPreset(preset);
    try (Lab lab = Lab.open(folder)) {
      lab.enrolment().enrol("g", entries, preset, Progress.NONE);
      lab.enrolment().enrol("copy", entries, preset, Progress.NONE);
      CandidateList old = Labs.search(lab, 2, request);
      Candidate them = old.candidate(1).orElseThrow();
      lab.reviews().save(old.id(), List.of(1), Map.of(1, "Tall", 0, "Brother of " + NAME), false);
      byte[] template =
          lab.search()
              .fitted(request, Progress.NONE)
              .references()
              .template(row)
              .bytes()
              .toArray(JAVA_BYTE);
      List<byte[]> traces =
          List.of(
              NAME.getBytes(UTF_8),
              subject(2).getBytes(UTF_8),
              template,
              Labs.bytes(entries.get(row).source().path()),
              lab.galleries().open(lab.results().scored(old, them)).thumbnail().png());
      lab.results().thumbnail(old, them);
      assertThat(traces).allSatisfy(trace -> assertThat(holding(trace)).isNotEmpty());
      List<Path> fits =
          Folders.filesIn(folder).stream()
              .filter(file -> file.toString().contains("fits"))
              .toList();

      ErasureReceipt receipt =
          lab.erasure().erase("g", subject(2), NAME + " was acquitted", Progress.NONE);
      assertThat(receipt.mentions())
          .extracting(Mention::where)
          .satisfiesExactly(
              file -> assertThat(file).startsWith("The file name of the probe"),
              note -> assertThat(note).startsWith("The note on rank"));
      lab.erasure().remove(receipt.id(), 1, Progress.NONE);
      lab.erasure().remove(receipt.id(), 2, Progress.NONE);

      assertThat(traces).allSatisfy(trace -> assertThat(holding(trace)).isEmpty());
      assertThat(fits).noneMatch(Files::exists);
      assertThat(receipt.erasedFrom()).containsExactly("g", "copy");
      assertThat(receipt.reason()).isEqualTo("(erased) was acquitted");
      assertThat(
              Labs.subjects(
                  lab.search()
                      .run(
                          List.of(Probe.of(entries.getLast().source())),
                          SearchRequest.of("g", modality.reference()).withPreset(preset),
                          Progress.NONE)))
          .startsWith(subject(4))
          .containsExactlyInAnyOrder(subject(1), subject(3), subject(4));
      assertThat(Labs.subjects(lab.results().get(old.id()))).hasSize(4).contains(Candidate.ERASED);
      assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
    }
  }

  @Test
  void theReceiptListsWhatStillHoldsThemAndTheCaseStaysWhole() {
    try (Lab lab = Labs.withFaces(folder, 1)) {
      lab.backups().write(Destination.of(elsewhere.resolve("before.zip")), Progress.NONE);
      lab.enrolment().enrol("faces", Labs.photos(3), Progress.NONE);
      lab.enrolment()
          .enrol(
              "staff",
              List.of(new Entry(subject(2), Labs.photos(3).getLast().source(), Map.of())),
              Progress.NONE);
      lab.cases().open(Cases.Intake.of("C1", "Ana"));
      lab.cases().open(Cases.Intake.of("C2", "Ana"));
      CandidateList list = Labs.search(lab, 1, SKETCHES.inCase("C1"));
      Model model =
          lab.training()
              .train(
                  Labs.entries(SyntheticFiles.pairs(Modality.SKETCH, 20)),
                  new Trainer.Request(Modality.SKETCH, null, "p-rs", Preset.PAPER, null),
                  Progress.NONE)
              .model();
      lab.backups().write(Destination.of(elsewhere.resolve("after.zip")), Progress.NONE);

      ErasureReceipt receipt = lab.erasure().erase("faces", subject(2), "Order 7", Progress.NONE);

      assertThat(receipt.cases()).containsExactly("C1");
      assertThat(receipt.models()).containsExactly(model);
      assertThat(receipt.galleries()).containsExactly("staff");
      assertThat(receipt.backups()).containsExactly(elsewhere.resolve("after.zip").toString());
      assertThat(lab.models().holdsErased(model)).isTrue();
      assertThat(lab.results().get(list.id())).isEqualTo(list);
      lab.disclosure()
          .write("C1", Destination.of(elsewhere.resolve("bundle.zip")), false, Progress.NONE);
      assertThat(BundleCheck.verify(elsewhere.resolve("bundle.zip"), Progress.NONE).notes())
          .anyMatch(note -> note.contains("3 of 3"));
    }
  }

  @Test
  void anErasureCutShortIsFinishedWhenTheWorkspaceNextOpens() throws IOException {
    Path original;
    byte[] bytes;
    try (Lab lab = Labs.withFaces(folder, 2)) {
      original =
          lab.workspace()
              .evidence()
              .checked(lab.galleries().images("faces", 0).getFirst().original().sha256());
      bytes = Labs.bytes(original);
      lab.erasure().erase("faces", subject(1), "Order 7", Progress.NONE);
    }
    Files.write(original, bytes);
    Files.createFile(folder.resolve("erasure.pending"));

    Lab.open(folder).close();

    assertThat(holding(bytes)).isEmpty();
  }

  @Test
  void whatWasBeingComputedDuringAnErasureIsNotStored() {
    byte[] trace = "learned from the erased".getBytes(UTF_8);
    try (Lab lab = Labs.withFaces(folder, 3)) {
      var fitted = lab.search().fitted(SKETCHES, Progress.NONE);
      var derived = lab.workspace().derived(fitted.gallery());
      derived
          .fits(fitted.algorithm(), fitted.gallery().revision())
          .get(
              "slow",
              () -> {
                lab.erasure().erase("faces", subject(1), "Order 7", Progress.NONE);
                var learned = Archive.empty();
                learned.arrays().put("atoms", MemorySegment.ofArray(trace));
                return learned;
              });
      assertThat(holding(trace)).isEmpty();
      long image = lab.galleries().images("faces", 1).getFirst().id();
      Assertions.assertThatThrownBy(
              () ->
                  derived.thumbnail(
                      image,
                      () -> {
                        lab.erasure().erase("faces", subject(2), "Order 8", Progress.NONE);
                        return trace;
                      }))
          .hasMessageContaining("erased");
    }
    assertThat(holding(trace)).isEmpty();
  }

  @Test
  void anErasureThatCannotBeFinishedYetLetsTheWorkspaceOpenAndIsReported() throws IOException {
    try (Lab busy = Labs.withFaces(folder, 2)) {
      Files.createFile(folder.resolve("erasure.pending"));
      List<String> problems =
          busy.workspace()
              .withWriterLock(
                  Progress.NONE,
                  () -> {
                    try (Lab other = Lab.open(folder)) {
                      return other.verification().verify(Progress.NONE).problems();
                    }
                  });
      assertThat(problems).singleElement().asString().contains("erasure is unfinished");
    }
  }
}
