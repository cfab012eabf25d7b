package tragus.evaluation.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.SyntheticFiles;
import tragus.core.Batch;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Source;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.Run;
import tragus.io.manifest.Entry;
import tragus.io.manifest.Listing;
import tragus.io.manifest.ListingOptions;

@Tag("slow")
class EarExperimentTest {
  private static final List<Entry> SEVEN_EACH =
      Listing.of(SyntheticFiles.ears(2, 7), ListingOptions.DEFAULT).done();

  @Test
  void scansThatFailAreListedAndCountAsMisses() {
    List<Entry> entries = new ArrayList<>(SEVEN_EACH.subList(5, 9));
    entries.addAll(absent("lost", 2));

    Evaluation result = EarExperiment.run(request(entries), Progress.NONE);

    Run run = result.runs().getFirst();
    assertThat(run.method()).isEqualTo("fused");
    assertThat(run.splits().getFirst().people()).hasSize(3);
    assertThat(run.hitRate(1).mean()).isEqualTo(2 / 3.0);
    assertThat(result.rejected()).hasSize(2);
  }

  @Test
  void severalMethodsShareOneSplitAndEachRunsOnce() {
    Evaluation result =
        Experiments.ofEars(
            List.of("nearest", "icp", "nearest"), request(SEVEN_EACH.subList(5, 9)), Progress.NONE);
    assertThat(result.runs()).extracting(Run::method).containsExactly("nearest", "icp");
  }

  @Test
  void aSplitFollowsItsSeedAndKeepsUnenrolledSubjectsOut() {
    List<Entry> entries =
        IntStream.range(0, 10).boxed().flatMap(i -> absent("s" + i, 4).stream()).toList();

    EarSplit split = EarSplit.of(entries, 3, 0.3, 1);

    assertThat(split).isEqualTo(EarSplit.of(entries, 3, 0.3, 1));
    assertThat(split).isNotEqualTo(EarSplit.of(entries, 3, 0.3, 2));
    assertThat(split.people()).hasSize(7);
    assertThat(split.gallery()).hasSize(21).doesNotContainAnyElementsOf(split.probes());
    assertThat(split.probes()).hasSize(7 + 3 * 4);
    assertThatThrownBy(() -> EarSplit.of(entries, 4, 0, 1)).hasMessageContaining("Enrol fewer");
  }

  @Test
  void subsetsHoldTheSubjectsWithMoreThanSoManyScans() {
    List<Entry> entries = new ArrayList<>(absent("six", 6));
    assertThatThrownBy(() -> EarSubset.of(request(entries))).hasMessageContaining("more than 6");
    entries.addAll(absent("eight", 8));
    entries.addAll(absent("eleven", 11));

    assertThat(EarSubset.of(request(entries)))
        .extracting(EarSubset::size)
        .containsExactly(
            "subjects 2, gallery scans 12, probes 7",
            "subjects 1, gallery scans 8, probes 3",
            "subjects 1, gallery scans 10, probes 1");
  }

  @Test
  void theComparisonsSetEachRowBesideThePapers() {
    ResultTable classifiers = study(EarStudy.CLASSIFIERS).getFirst();

    assertThat(classifiers.text()).hasSize(5).contains(List.of("icp", "100.0%", "83.2%"));
    assertThat(study(EarStudy.FEATURES).getFirst().rows())
        .extracting(ResultTable.Row::label)
        .containsExactlyElementsOf(EarExperiment.features());
  }

  @Test
  void misalignmentRunsOverThePapersRange() {
    List<ResultTable> tables = study(EarStudy.MISALIGNMENT);

    assertThat(tables.getFirst().rows())
        .extracting(ResultTable.Row::label)
        .startsWith("-2.5", "-2.0");
    assertThat(tables.getLast().text()).hasSize(11).contains(List.of("0", "100.0%", "100.0%"));
  }

  private static List<ResultTable> study(EarStudy study) {
    return study.run(request(SEVEN_EACH), Progress.NONE).tables();
  }

  private static EarExperiment.Request request(List<Entry> entries) {
    return new EarExperiment.Request(
        new Batch<>(entries, List.of()), 1, null, "lhst", Preset.TUNED, 1, 0);
  }

  private static List<Entry> absent(String subject, int scans) {
    return IntStream.range(0, scans)
        .mapToObj(
            i ->
                new Entry(
                    subject, Source.of(Path.of(subject + i + ".abs"), Modality.EAR), Map.of()))
        .toList();
  }
}
