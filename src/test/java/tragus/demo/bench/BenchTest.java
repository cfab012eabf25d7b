package tragus.demo.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.Cli;
import tragus.Labs;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;

/** That the benchmarks measure what they say. No time is asserted. */
class BenchTest {
  @TempDir Path folder;

  @Test
  void aCrowdIsSearchedLikeEnrolledPeople() {
    try (Lab lab = Labs.withFaces(folder, 3)) {
      GeneratedGallery.grow(lab, Labs.SKETCHES, 30, Progress.NONE);

      CandidateList list = Labs.search(lab, 2, Labs.SKETCHES);

      assertThat(list.gallery().compared()).isEqualTo(30);
      assertThat(list.candidates().subList(0, 10))
          .allMatch(candidate -> candidate.person() % 3 == 1);
    }
  }

  @Test
  void theCommandPrintsTheBenchmarkAskedForAndLeavesTheWorkspaceAlone() {
    var figures = Cli.in(folder, "bench", "scan", "--people", 1000).json().get("figures");

    assertThat(figures.findValuesAsString("unit"))
        .containsExactly("ms", "ms", "GB/s", "%", "%", "MB", "ms", "ms");
    assertThat(figures.get(4).get("value").asDouble()).isEqualTo(100);
    assertThat(folder).isEmptyDirectory();
  }
}
