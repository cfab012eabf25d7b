package tragus.evaluation.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.SharedData;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.FaceExperiment.Request;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.ScoreTable;
import tragus.evaluation.metrics.Spread;
import tragus.io.manifest.ListingOptions;
import tragus.recognition.face.InventedFiles;
import tragus.recognition.face.training.Exemplar;

@Tag("slow")
class FaceExperimentTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "PAPER, p-rs, 0.975",
    "PAPER, d-rs, 0.975",
    "TUNED, fused, 0.975",
    "TUNED, direct, 0.95"
  })
  void findsCuhkSketches(Preset preset, String method, double least) {
    Path cuhk = SharedData.path("faces/cuhk/manifest.csv");

    Run run = run(request(cuhk, Modality.SKETCH, preset), method).runs().getFirst();

    assertThat(run.splits().getFirst().probes()).hasSize(63);
    assertThat(run.hitRate(1).mean()).isGreaterThanOrEqualTo(least);
  }

  @ParameterizedTest
  @EnumSource(names = {"THERMAL", "NIR", "PHOTO"})
  void everyOtherKindOfProbeIsFoundFarAboveChance(Modality probe) {
    Path pairs = InventedFiles.pairs(folder, 30, probe);

    Run run = run(request(pairs, probe, Preset.PAPER), "p-rs").runs().getFirst();

    assertThat(run.splits().getFirst().people()).hasSize(10);
    assertThat(run.hitRate(1).mean()).isGreaterThanOrEqualTo(0.4);
  }

  /** The tuned fusion must find out for itself which of its parts still works. */
  @ParameterizedTest
  @CsvSource({"PAPER, p-rs", "TUNED, fused"})
  void prototypesBridgeModalitiesThatLookNothingAlike(Preset preset, String method) {
    Request request = request(InventedFiles.unlikePairs(folder, 99), Modality.THERMAL, preset);

    List<Run> runs = run(request, method, "direct").runs();

    double direct = runs.getLast().hitRate(1).mean();
    assertThat(runs.stream().filter(run -> List.of("p-rs", "fused").contains(run.method())))
        .isNotEmpty()
        .allSatisfy(run -> assertThat(run.hitRate(1).mean()).isGreaterThan(direct + 0.4));
  }

  @Test
  void aSplitTrainsOnNobodyWhomItTestsAndOnNoDistractor() {
    Request request =
        among(InventedFiles.pairs(folder, 30, Modality.SKETCH), InventedFiles.strangers(folder, 5));
    FaceData data = FaceData.load(request, request.recipe(), Progress.NONE);

    FaceSplit split = FaceSplit.drawn(data, 0.3, new Random(1));

    List<String> trained = split.training().stream().map(Exemplar::subject).distinct().toList();
    List<String> enrolled = split.gallery().stream().map(FaceData.Subject::name).toList();
    List<String> sought = split.probes().stream().map(probe -> probe.entry().subject()).toList();
    assertThat(trained)
        .hasSize(20)
        .doesNotContainAnyElementsOf(enrolled)
        .doesNotContainAnyElementsOf(sought);
    assertThat(enrolled).hasSize(7 + 5);
    assertThat(sought).hasSize(10).filteredOn(enrolled::contains).hasSize(7);
    assertThat(FaceSplit.drawn(data, 0.3, new Random(1)).probes()).isEqualTo(split.probes());
    assertThat(FaceSplit.drawn(data, 0.3, new Random(2)).probes()).isNotEqualTo(split.probes());
  }

  @Test
  void distractorsWhoAreSubjectsAndTooFewPairsAreRefused() {
    Path pairs = InventedFiles.pairs(folder, 11, Modality.SKETCH);

    assertThatThrownBy(() -> run(among(pairs, pairs)))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("overlap", "p1");
    assertThatThrownBy(() -> run(among(pairs, null)))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("sketch.csv", "11", "12");
  }

  @Test
  void anUnreadableProbeOrPhotoCountsAsAMiss() throws IOException {
    Path pairs = InventedFiles.pairs(folder, 10, Modality.SKETCH);
    Files.writeString(folder.resolve("sketch.csv-1-0.jpg"), "no photo");
    Files.writeString(folder.resolve("sketch.csv-2-1.jpg"), "no sketch");

    Evaluation all = FaceStudy.UNTRAINED.run(among(pairs, null), Progress.NONE);

    ScoreTable table = all.runs().getFirst().splits().getFirst();
    assertThat(all.rejected()).hasSize(2);
    assertThat(table.probes()).hasSize(10);
    assertThat(table.hitRate(50)).isEqualTo(0.8);
  }

  @Test
  void anEmbedderGoesOnlyToTheFusionAmongSeveralMethods() {
    Path network = Path.of("net.onnx");
    var request =
        new Request(
            folder,
            null,
            ListingOptions.DEFAULT,
            Modality.SKETCH,
            Preset.TUNED,
            null,
            network,
            1,
            1,
            false,
            0);
    List<String> both = List.of("fused", "direct");

    assertThat(request.by("fused", both).embedder()).isEqualTo(network);
    assertThat(request.by("direct", both).embedder()).isNull();
    assertThat(request.by("direct", List.of("direct")).embedder()).isEqualTo(network);
  }

  @Test
  void thePapersStudiesAgreeWhereTheyMeasureTheSameThing() {
    Request request =
        request(InventedFiles.pairs(folder, 24, Modality.SKETCH), Modality.SKETCH, Preset.PAPER);

    List<ResultTable> tables =
        Experiments.ofFacePaper(List.of(FaceStudy.values()), request, Progress.NONE).tables();

    var published = row(tables, "Method", "p-rs");
    assertThat(row(tables, "Sum over", "6 pairs of the same features")).isEqualTo(published);
    assertThat(row(tables, "Prototypes", "16")).isEqualTo(published);
    assertThat(row(tables, "Kernel", "cosine")).isEqualTo(published);
    assertThat(row(tables, "Kernel", "rbf").getFirst().mean()).isGreaterThan(0.3);
    assertThat(row(tables, "Kernel", "polynomial").getFirst().mean()).isGreaterThan(0.3);
    assertThat(tables)
        .filteredOn(table -> table.rowHeading().equals("Probe"))
        .hasSize(2)
        .filteredOn(table -> table.title().startsWith("Rank-1"))
        .flatMap(ResultTable::rows)
        .flatMap(ResultTable.Row::cells)
        .hasSize(36)
        .allMatch(cell -> cell.mean() >= 0);
  }

  private static List<Spread> row(List<ResultTable> tables, String heading, String label) {
    return tables.stream()
        .filter(table -> table.rowHeading().equals(heading))
        .flatMap(table -> table.rows().stream())
        .filter(row -> row.label().equals(label))
        .findFirst()
        .orElseThrow()
        .cells();
  }

  private static Evaluation run(Request request, String... methods) {
    return Experiments.ofFaces(List.of(methods), request, Progress.NONE);
  }

  private static Request request(Path pairs, Modality probe, Preset preset) {
    return new Request(
        pairs, null, ListingOptions.DEFAULT, probe, preset, null, null, 1, 1, false, 0);
  }

  private static Request among(Path pairs, @Nullable Path strangers) {
    return new Request(
        pairs,
        strangers,
        ListingOptions.DEFAULT,
        Modality.SKETCH,
        Preset.TUNED,
        null,
        null,
        1,
        1,
        false,
        0);
  }
}
