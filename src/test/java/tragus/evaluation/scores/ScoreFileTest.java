package tragus.evaluation.scores;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.SharedData;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.metrics.ProbeOutcome;
import tragus.evaluation.metrics.Ratios;
import tragus.evaluation.metrics.ScoreTable;
import tragus.evaluation.metrics.ScoreTables;

class ScoreFileTest {
  @TempDir Path folder;

  private static ScoreFile read(Path file) {
    return ScoreFile.read(file, null, UTF_8, Progress.NONE);
  }

  private ScoreFile read(String text) throws IOException {
    return read(Files.writeString(folder.resolve("scores.txt"), text));
  }

  private static List<Integer> ranks(ScoreTable table) {
    return table.outcomes().stream().map(ProbeOutcome::rank).toList();
  }

  private Path written(ScoreTable table, ScoreFormat format) throws IOException {
    for (String ending : format.endings()) {
      try (var out = Files.newOutputStream(folder.resolve("s" + ending))) {
        format.write(table, ending, out);
      }
    }
    return folder.resolve("s" + format.endings().getFirst());
  }

  @ParameterizedTest
  @ValueSource(strings = {"scores.mtx", "scores-cmc-4col.txt"})
  void bobsOwnFilesGiveItsHits(String name) {
    ScoreTable table = read(SharedData.path("formats/scores/" + name)).table();
    assertThat(table.probes()).hasSize(100);
    assertThat(List.of(table.hitRate(1), table.hitRate(2), table.hitRate(5)))
        .containsExactly(0.76, 0.89, 1.0);
  }

  @Test
  void lirsRatiosGiveItsCllr() {
    var ratios =
        new Ratios(
            RatioFile.read(SharedData.path("formats/scores/LLR_KM.csv"), UTF_8).log10Ratios(),
            RatioFile.read(SharedData.path("formats/scores/LLR_KNM.csv"), UTF_8).log10Ratios());
    assertThat(ratios.cllr()).isCloseTo(0.648787, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a a x 0.5\nb a x 0.75\na b y -2\nb b y 1e1\n",
        "\ufeff# made by Bob\r\na  a x 0.5\r\n\r\nb a x 0.75 \r\na b y -2\r\nb b y 10",
        "a a x 0,5\nb a x 0,75\na b y -2,0\nb b y 10,000\n",
        "a\ta\tx\t0,5\nb\ta\tx\t0,75\na\tb\ty\t-2\nb\tb\ty\t10\n",
        "a;a;x 1;0,5;;\nb;a;x 1;0,75;;\n;;;;;\na;b;y;-2;;\nb;b;y;10;;\n",
        "a a1 a x 0.5\na a2 a x 0.1\nb b1 a x 0.75\na a1 b y -2\nb b1 b y 10\n",
        "claimed_id real_id test_label score\na a x 0.5\nb a x 0.75\na b y -2\nb b y 10\n",
        "Run 3\nScore,Probe_Subject_ID,probe_key,bio_ref_subject_id\n.5,a,x,a\n.75,a,x,b\n-2,b,y,a\n10,b,y,b"
      })
  void everyWayOfSavingGivesTheSameTable(String text) throws IOException {
    ScoreFile file = read(text);
    assertThat(file.rejected()).isEmpty();
    assertThat(file.table().people()).containsExactly("a", "b");
    assertThat(file.table().probes())
        .extracting(ScoreTable.Probe::scores)
        .containsExactly(new float[] {0.5f, 0.75f}, new float[] {-2, 10});
  }

  @Test
  void badRowsAreNamedByLineAndAMateWithoutAScoreIsAMiss() throws IOException {
    ScoreFile file = read("a a x nan\nb a x 1\na b y 0\nb b y 2\nc b y\noops\nc c z -3.4e38\n");
    assertThat(file.rejected())
        .extracting(rejection -> rejection.reason().split(":", 2)[0])
        .containsExactly("Line 1", "Line 5", "Line 6", "Line 7");
    assertThat(ranks(file.table())).containsExactly(ProbeOutcome.MISSED, 1, ProbeOutcome.MISSED);
  }

  @ParameterizedTest
  @EnumSource
  void whatIsWrittenReadsBackWithTheSameRanks(ScoreFormat format) throws IOException {
    List<String> people = List.of("=1+1", "van der Berg, \"J\"", "#김");
    var table =
        new ScoreTable(
            people,
            List.of(
                new ScoreTable.Probe("=1+1", "a b.png", Map.of(), new float[] {1, 2, 0}),
                new ScoreTable.Probe("=1+1", "a b.png", Map.of(), new float[] {3, 2, Float.NaN}),
                ScoreTable.Probe.failed("#김", "c.png", Map.of(), 3),
                new ScoreTable.Probe("nobody", "d.png", Map.of(), new float[] {1, 2, 1e-9f})));
    ScoreTable back = read(written(table, format)).table();
    assertThat(ranks(back)).isEqualTo(ranks(table));
    assertThat(back.outcomes())
        .extracting(ProbeOutcome::hasMate)
        .containsExactly(true, true, true, false);
    assertThat(back.probes().getLast().scores()).containsExactly(1, 2, 1e-9f);
  }

  @Test
  void bigEndianDistancesWithTwoImagesOfOnePersonAreRead() throws IOException {
    var matrix = new ByteArrayOutputStream();
    matrix.writeBytes("D2\ng\np\nMF 1 4 \u00124Vx\n".getBytes(UTF_8));
    matrix.writeBytes(
        ByteBuffer.allocate(16).putFloat(9).putFloat(5).putFloat(2).putFloat(0).array());
    var mask = new ByteArrayOutputStream();
    mask.writeBytes("S2\ng\np\nMB 1 4 xV4\u0012\n".getBytes(UTF_8));
    mask.writeBytes(new byte[] {-1, 127, -1, 0});
    Files.write(folder.resolve("d.mask"), mask.toByteArray());
    ScoreTable table = read(Files.write(folder.resolve("d.mtx"), matrix.toByteArray())).table();
    assertThat(table.probes().getFirst().scores()).containsExactly(-2, -5, Float.NaN);
  }

  @Test
  void aHugeHeaderAndAMissingMaskAreRefusedByName() throws IOException {
    Path matrix =
        Files.writeString(folder.resolve("h.mtx"), "S2\n\n\nMF 900000 900000 xV4\u0012\n");
    assertThatThrownBy(() -> read(matrix))
        .isInstanceOfSatisfying(
            Problem.class,
            problem -> assertThat(problem.commandMessage()).contains("h.mtx", "--mask"));
    assertThatThrownBy(() -> ScoreFile.read(matrix, matrix, UTF_8, Progress.NONE))
        .hasMessageContainingAll("h.mtx", "100 million");
  }

  @ParameterizedTest
  @EnumSource
  void aDamagedFileIsReadOrRefusedButNeverCrashes(ScoreFormat format) throws IOException {
    Path file = written(ScoreTables.normal(4, 3, 2, 1), format);
    byte[] whole = Files.readAllBytes(file);
    var random = new Random(7);
    int refused = 0;
    for (int attempt = 0; attempt < 150; attempt++) {
      byte[] damaged =
          Arrays.copyOf(whole, attempt % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
      Path copy = Files.write(folder.resolve("s.copy" + attempt), damaged);
      try {
        assertThat(read(copy).table().probes()).isNotEmpty();
      } catch (Problem problem) {
        assertThat(problem).hasMessageContaining(folder.toString());
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 149);
  }

  @Test
  void ratiosMayHaveAHeadingAndDecimalCommas() throws IOException {
    RatioFile file =
        RatioFile.read(
            Files.writeString(folder.resolve("r.csv"), "log LR\n1,500\n-2\nNaN\n"), UTF_8);
    assertThat(file.log10Ratios()).containsExactly(1.5, -2);
    assertThat(file.rejected()).singleElement().asString().contains("Line 4");
  }

  @Test
  void aMissingRatioIsNamedByItsLineAndACommentIsNot() throws IOException {
    Path file =
        Files.writeString(folder.resolve("r.csv"), "# Run 2.1\nlog10 LR\n\nabout 0.5\n1\n\n2\n\n");
    RatioFile read = RatioFile.read(file, UTF_8);
    assertThat(read.log10Ratios()).containsExactly(1, 2);
    assertThat(read.rejected())
        .map(row -> row.reason().split(":", 2)[0])
        .containsExactly("Line 4", "Line 6");
  }
}
