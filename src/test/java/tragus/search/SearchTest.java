package tragus.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static tragus.Labs.SKETCHES;
import static tragus.SyntheticFiles.subject;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.recognition.method.Trainer;
import tragus.records.people.Filter;
import tragus.records.searches.CandidateList;
import tragus.store.files.Folders;

@Tag("slow")
class SearchTest {
  @TempDir Path folder;

  @Test
  void templatesMadeAtEnrolmentAndRebuiltFromOriginalsGiveOneList() {
    CandidateList enrolled;
    Set<String> stages = ConcurrentHashMap.newKeySet();
    try (Lab lab = Lab.open(folder)) {
      lab.training()
          .train(
              Labs.entries(SyntheticFiles.pairs(Modality.SKETCH, 20)),
              Trainer.Request.of(Modality.SKETCH, Preset.TUNED),
              Progress.NONE);
      lab.enrolment().enrol("faces", Labs.photos(3), Progress.NONE);
      lab.enrolment().enrol("faces", Labs.photos(6), Progress.NONE);
      enrolled =
          lab.search()
              .run(
                  List.of(Labs.probe(5, Modality.SKETCH)),
                  SKETCHES,
                  (stage, _, _) -> stages.add(stage));
      assertThat(stages).doesNotContain("Making templates");
    }
    Folders.delete(folder.resolve("templates"));

    try (Lab lab = Lab.open(folder)) {
      CandidateList rebuilt =
          lab.search()
              .run(
                  List.of(Labs.probe(5, Modality.SKETCH)),
                  SKETCHES,
                  (stage, _, _) -> stages.add(stage));

      assertThat(stages).contains("Making templates");
      assertThat(rebuilt.method().modelName()).isEqualTo("sketch-1");
      assertThat(Labs.subjects(rebuilt)).hasSize(6).startsWith(subject(5));
      assertThat(rebuilt.candidates())
          .zipSatisfy(
              enrolled.candidates(),
              (one, other) -> assertThat(one.score()).isCloseTo(other.score(), within(1e-3f)));
      assertThatThrownBy(
              () ->
                  Labs.search(
                      lab, 5, SearchRequest.of("faces", Modality.NIR).withMethod("sketch-1", null)))
          .hasMessageContaining("is for sketch probes");
    }
  }

  @Test
  void aProbeThatTrainedTheModelIsPointedOut() {
    List<Entry> pairs = Labs.entries(SyntheticFiles.pairs(Modality.SKETCH, 8));
    try (Lab lab = Labs.withFaces(folder, 3)) {
      lab.training().train(pairs, Trainer.Request.of(Modality.SKETCH, Preset.TUNED), Progress.NONE);

      CandidateList seen =
          lab.search().run(List.of(Probe.of(pairs.get(1).source())), SKETCHES, Progress.NONE);

      assertThat(ListNotes.of(seen)).anyMatch(note -> note.contains("trained on this very file"));
      assertThat(ListNotes.of(Labs.search(lab, 1, SKETCHES)))
          .noneMatch(note -> note.contains("trained on"));
    }
  }

  @Test
  void someoneEnrolledAfterASearchIsInTheNext() {
    List<Entry> scans = Labs.entries(SyntheticFiles.ears(4, 2));
    SearchRequest request = Labs.EARS.withPreset(Preset.PAPER);
    try (Lab lab = Lab.open(folder)) {
      lab.enrolment().enrol("ears", scans.subList(0, 6), Preset.PAPER, Progress.NONE);
      assertThat(Labs.subjects(Labs.search(lab, 4, request))).doesNotContain(subject(4));

      lab.enrolment().enrol("ears", scans, Preset.PAPER, Progress.NONE);

      assertThat(Labs.subjects(Labs.search(lab, 4, request))).startsWith(subject(4));
    }
  }

  @Test
  void aFilterKeepsTheUnknownAndCountsWhomItDropped() {
    List<Map<String, String>> fields =
        List.of(
            Map.of("sex", "F", "birth_date", "1990-06-01"),
            Map.of("sex", "male"),
            Map.of(),
            Map.of("sex", "Female", "birth_date", "02/03/1950"),
            Map.of("sex", "U", "birth_date", "1993"));
    List<Entry> entries = new ArrayList<>();
    Labs.photos(5).forEach(photo -> entries.add(Labs.with(photo, fields.get(entries.size()))));
    try (Lab lab = Lab.open(folder)) {
      lab.enrolment().enrol("faces", entries, Progress.NONE);

      CandidateList list =
          Labs.search(
              lab,
              2,
              SKETCHES.withFilter(
                  new Filter(
                      Map.of("sex", List.of("female")),
                      new Filter.Age(35, 5, LocalDate.of(2026, 1, 1)))));

      assertThat(Labs.subjects(list)).containsExactlyInAnyOrder(subject(1), subject(3), subject(5));
      assertThat(list.gallery().filteredOut()).isEqualTo(2);
      assertThatThrownBy(
              () ->
                  Labs.search(
                      lab,
                      2,
                      SKETCHES.withFilter(new Filter(Map.of("x') OR (\"", List.of("f")), null))))
          .hasMessageContaining("Nobody in the gallery");
    }
  }

  @Test
  void aChangedOriginalStopsTheSearchAndIsNamed() throws IOException {
    try (Lab lab = Labs.withFaces(folder, 3)) {
      var original = lab.galleries().images("faces", 1).getFirst().original();
      Labs.flipByte(lab.workspace().evidence().checked(original.sha256()), 2000);

      assertThatThrownBy(() -> Labs.search(lab, 1, SKETCHES.withPreset(Preset.PAPER)))
          .hasMessageContainingAll(original.fileName(), "has been changed");
      assertThat(lab.results().newest(1)).isEmpty();
    }
  }

  @Test
  void aTemplateFileThatWasCutOffIsCompleted() throws IOException {
    CandidateList before;
    try (Lab lab = Labs.withFaces(folder, 4)) {
      before = Labs.search(lab, 4, SKETCHES);
    }
    Path rows =
        Folders.filesIn(folder).stream()
            .filter(file -> file.toString().endsWith(".rows"))
            .findFirst()
            .orElseThrow();
    Files.write(rows, Arrays.copyOf(Labs.bytes(rows), (int) Files.size(rows) * 3 / 5));

    try (Lab lab = Lab.open(folder)) {
      assertThat(Labs.search(lab, 4, SKETCHES).candidates()).isEqualTo(before.candidates());
    }
  }

  @Test
  void aProbeTypeThatIsSwitchedOffIsRefused() {
    try (Lab lab = Labs.withFaces(folder, 3)) {
      lab.policy().allow(Modality.SKETCH, false);
      assertThatThrownBy(() -> Labs.search(lab, 1, SKETCHES)).hasMessageContaining("switched off");

      lab.policy().allow(Modality.SKETCH, true);
      assertThat(Labs.search(lab, 1, SKETCHES).candidates()).hasSize(3);
    }
  }
}
