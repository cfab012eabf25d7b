package tragus.evaluation.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.SyntheticFiles;
import tragus.core.Batch;
import tragus.core.Cancelled;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Source;
import tragus.evaluation.metrics.Proportion;
import tragus.evaluation.validation.ValidationVerdict.Verdict;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;
import tragus.lab.Lab;
import tragus.recognition.method.Trainer;
import tragus.records.searches.CandidateList;
import tragus.search.Probe;
import tragus.search.SearchRequest;

@Tag("slow")
class ValidationsTest {
  @TempDir Path folder;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Lab.open(folder.resolve("workspace"));
  }

  @AfterEach
  void close() {
    lab.close();
  }

  /** The two files of each of these people, counted from 1. */
  private static List<Entry> pairs(int first, int last) {
    return listed(SyntheticFiles.pairs(Modality.SKETCH, 30)).subList(2 * first - 2, 2 * last);
  }

  private static List<Entry> listed(Path manifest) {
    return Listing.of(manifest, ListingOptions.DEFAULT).done();
  }

  private static List<Entry> photos(List<Entry> entries) {
    return entries.stream().filter(e -> e.source().modality() == Modality.PHOTO).toList();
  }

  private static Source probe(int person, Modality modality) {
    return Source.of(SyntheticFiles.probe(person, modality), modality)
        .withLandmarks(SyntheticFiles.truth(person, modality));
  }

  private Validations.Validated validate(
      List<Entry> entries, Modality modality, String gallery, double alertRate) {
    return lab.validations()
        .validate(
            new Validations.Request(
                Path.of("test.csv"),
                new Batch<>(entries, List.of()),
                modality,
                null,
                gallery,
                null,
                null,
                null,
                false,
                alertRate,
                List.of()),
            Progress.NONE);
  }

  private ValidationVerdict standing(Source probe, SearchRequest request) {
    CandidateList list =
        lab.search().run(List.of(new Probe(probe, List.of(), null)), request, Progress.NONE);
    return lab.validations().standing(list);
  }

  private void train(List<Entry> pairs) {
    lab.training().train(pairs, Trainer.Request.of(Modality.SKETCH, Preset.TUNED), Progress.NONE);
  }

  /**
   * The interval is for the true rate, so the strangers outnumber the people it was measured on.
   */
  @ParameterizedTest
  @CsvSource({"SKETCH, 32, 128", "EAR, 12, 24"})
  void peopleWhoAreNotEnrolledRaiseAlertsAtTheStatedRate(
      Modality modality, int people, int strangers) {
    Path manifest =
        !modality.isRange() ? SyntheticFiles.photos(people) : SyntheticFiles.ears(people, 1);
    lab.enrolment().enrol("g", listed(manifest), Progress.NONE);
    List<Entry> probes =
        IntStream.rangeClosed(1, people)
            .mapToObj(p -> new Entry(SyntheticFiles.subject(p), probe(p, modality), Map.of()))
            .toList();
    Proportion stated = validate(probes, modality, "g", 0.25).validation().threshold().alerts();

    long alerts =
        IntStream.rangeClosed(people + 1, people + strangers)
            .mapToObj(
                stranger -> standing(probe(stranger, modality), SearchRequest.of("g", modality)))
            .filter(standing -> standing.verdict() == Verdict.STANDS_OUT)
            .count();

    assertThat(stated).isEqualTo(new Proportion(people / 4 - 1, people));
    assertThat((double) alerts / strangers).isBetween(stated.low(), stated.high());
  }

  @Test
  void aValidationFollowsItsModelToOtherGalleriesAndNoFurther() {
    train(pairs(1, 12));
    lab.enrolment().enrol("all", photos(pairs(1, 30)), Progress.NONE);
    var search = SearchRequest.of("all", Modality.SKETCH);
    Source sketch = probe(25, Modality.SKETCH);
    assertThat(standing(sketch, search).headline()).isEqualTo("Not validated");

    Validation made = validate(pairs(13, 24), Modality.SKETCH, null, 0.1).validation();
    close();
    open();

    ValidationVerdict standing = standing(sketch, search);
    assertThat(standing.validation())
        .usingRecursiveComparison()
        .ignoringFields("made")
        .isEqualTo(made);
    assertThat(standing.explanation()).contains("among 12 people");
    assertThat(standing.warnings())
        .anyMatch(w -> w.contains("30 people, and the validation only 12"));
    assertThat(standing.warnings()).anyMatch(w -> w.contains("synthetic"));
    assertThat(standing.likelihoodRatio(1e6f).orElseThrow())
        .contains("are one person as if", "no stronger ratio", "picked from 30 people");
    assertThat(standing(sketch, search.withMethod(null, "direct")).verdict())
        .isEqualTo(Verdict.NOT_VALIDATED);
    ValidationVerdict ofAStrayProbe =
        standing(sketch.withLandmarks(new Eyes(40, 60, 90, 60)), search);
    assertThat(ofAStrayProbe.warnings()).anyMatch(w -> w.contains("a warning of its own"));
    assertThat(ofAStrayProbe.likelihoodRatio(1e6f)).isEmpty();
    train(pairs(1, 10));
    assertThat(standing(sketch, search).verdict()).isEqualTo(Verdict.NOT_VALIDATED);
    assertThat(standing(sketch, search).explanation()).contains("with another model");
  }

  @Test
  void trainingSubjectsAreRefusedByNameAndByFile() {
    train(pairs(1, 10));
    assertThatThrownBy(() -> validate(pairs(9, 20), Modality.SKETCH, null, 0.1))
        .hasMessageContainingAll(
            "test.csv", "overlap", "2 of these people", SyntheticFiles.subject(9));
    List<Entry> renamed =
        pairs(10, 20).stream()
            .map(e -> new Entry("new " + e.subject(), e.source(), e.fields()))
            .toList();
    assertThatThrownBy(() -> validate(renamed, Modality.SKETCH, null, 0.1))
        .hasMessageContainingAll("overlap", "new " + SyntheticFiles.subject(10));
    assertThat(lab.validations().all()).isEmpty();
  }

  @Test
  void filesThatFailAreNamedAndCountAsMisses() throws IOException {
    lab.enrolment().enrol("g", photos(pairs(21, 30)), Progress.NONE);
    Path broken = Files.writeString(folder.resolve("broken.jpg"), "no picture");
    List<Entry> entries = new ArrayList<>(pairs(1, 10));
    entries.set(
        0, new Entry(entries.get(0).subject(), Source.of(broken, Modality.PHOTO), Map.of()));
    entries.set(
        3,
        new Entry(
            entries.get(3).subject(),
            Source.of(folder.resolve("gone.jpg"), Modality.SKETCH),
            Map.of()));

    Validations.Validated done = validate(entries, Modality.SKETCH, "g", 0.1);

    assertThat(done.findings().evaluation().rejected()).hasSize(2);
    assertThat(done.validation().failed()).isEqualTo(2);
    assertThat(done.validation().people()).isEqualTo(20);
    assertThat(done.validation().listed()).isEqualTo(new Proportion(8, 10));
    assertThat(lab.galleries().all().getFirst().people()).isEqualTo(10);
  }

  @Test
  void enrolledFilesAreNoProbesAndAMethodWithoutAModelNeedsAGallery() {
    List<Entry> photos = photos(pairs(1, 10));
    lab.enrolment().enrol("g", photos, Progress.NONE);
    assertThatThrownBy(() -> validate(photos, Modality.PHOTO, "g", 0.1))
        .hasMessageContaining("cannot be probes");
    assertThatThrownBy(() -> validate(pairs(1, 10), Modality.SKETCH, null, 0.1))
        .hasMessageContaining("Name the gallery");
  }

  @Test
  void aCancelledValidationStoresNothing() {
    lab.enrolment().enrol("g", photos(pairs(1, 6)), Progress.NONE);
    var request =
        Validations.Request.of(
            Path.of("t.csv"), new Batch<>(pairs(1, 6), List.of()), Modality.SKETCH, "g");
    Progress cancelling =
        (stage, _, _) -> {
          if (stage.startsWith("Saving")) {
            throw new Cancelled();
          }
        };
    assertThatThrownBy(() -> lab.validations().validate(request, cancelling))
        .isInstanceOf(Cancelled.class);
    assertThat(lab.validations().all()).isEmpty();
  }

  @Test
  void rowsWithNoModalityAreProbesUnlessOthersAreNamedSo() throws IOException {
    Path plain = Files.writeString(folder.resolve("a.csv"), "subject,path\na,1.jpg\n");
    Path mixed =
        Files.writeString(
            folder.resolve("b.csv"), "subject,path,modality\na,1.jpg,\na,2.jpg,sketch\n");
    assertThat(Validations.listing(plain, ListingOptions.DEFAULT, Modality.SKETCH).done())
        .map(entry -> entry.source().modality())
        .containsExactly(Modality.SKETCH);
    assertThat(Validations.listing(mixed, ListingOptions.DEFAULT, Modality.SKETCH).done())
        .map(entry -> entry.source().modality())
        .containsExactly(Modality.PHOTO, Modality.SKETCH);
  }
}
