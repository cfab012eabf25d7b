package tragus.evaluation.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tragus.Cli;
import tragus.SharedData;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Preset;
import tragus.evaluation.metrics.Evaluation;

@Tag("slow")
class VectorExperimentTest {
  private static final String GALLERY = "a,9,1,0\na,8,2,0\nb,0,1,9\nb,1,1,8\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"PAPER, , 282", "PAPER, src, 277", "PAPER, nearest, 278", "TUNED, , 285"})
  void reachesItsMarkOnTheAuthorsVectors(Preset preset, String method, int hits) {
    Path data = SharedData.path("ears/und-j2-lhst");
    var request =
        new VectorExperiment.Request(
            data.resolve("gallery.csv"), data.resolve("probes.csv"), 0.01, method, preset);

    double rate = VectorExperiment.run(request, Progress.NONE).runs().getFirst().hitRate(1).mean();

    assertThat(Math.round(291 * rate)).isGreaterThanOrEqualTo(hits);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,7,1,1\nb,1,0,7", "\ufeffclass;x;y;z\r\na;7,0;1;1;\r\n\r\nb;1;0;7;"})
  void readsATableAsSpreadsheetsSaveIt(String probes) throws IOException {
    Evaluation result = run(probes, "lc-ksvd");
    assertThat(result.rejected()).isEmpty();
    assertThat(result.runs().getFirst().hitRate(1).mean()).isEqualTo(1);
  }

  @Test
  void aBadRowIsNamedByLineAndCountsAsAMiss() throws IOException {
    Evaluation result = run("a,NaN,NaN,NaN\na,7,1,1\nb,1,,7\nb,1,7\n", null);

    assertThat(result.rejected())
        .extracting(Rejection::path)
        .map(place -> place.substring(place.lastIndexOf("line")))
        .containsExactly("line 1", "line 3", "line 4");
    assertThat(result.runs().getFirst().hitRate(1).mean()).isEqualTo(0.25);
  }

  @Test
  void refusesWhatItCannotMeasure() {
    assertThatThrownBy(() -> run("a,7,1,1", "icp")).hasMessageContaining("feature vectors lack");
    assertThatThrownBy(() -> run("a,7,1", null)).hasMessageContaining("It has 2 values");
    assertThatThrownBy(() -> run("", null)).hasMessageContaining("There are no vectors");
  }

  private Evaluation run(String probes, String method) throws IOException {
    return VectorExperiment.run(
        new VectorExperiment.Request(
            Files.writeString(folder.resolve("gallery.csv"), GALLERY),
            Files.writeString(folder.resolve("probes.csv"), probes),
            0.1,
            method,
            Preset.TUNED),
        Progress.NONE);
  }

  @Test
  void aClassWrittenWithAPointIsTheSameClass(@TempDir Path tables) throws IOException {
    Path gallery =
        Files.writeString(tables.resolve("g.csv"), "1,9,1,1\n1,8,1,2\n2,1,9,1\n2,1,8,2\n");
    Path probes = Files.writeString(tables.resolve("p.csv"), "1.0,9,1,2\n2.0,1,9,2\n");

    JsonNode result =
        Cli.in(
                tables.resolve("lab"),
                "evaluate",
                "vectors",
                "--gallery",
                gallery,
                "--probes",
                probes,
                "--method",
                "nearest",
                "--preset",
                "paper")
            .json();

    assertThat(result.get("unenrolled").asInt()).isZero();
    assertThat(result.get("rank1").asDouble()).isEqualTo(1);
  }
}
