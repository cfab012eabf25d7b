package tragus.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.core.Progress;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.CompactScan;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.RoughScan;
import tragus.recognition.Scores;

/** A gallery's templates must need no heap. {@code tragus bench} tries a whole workspace. */
class MillionRowsTest {
  private static final int PEOPLE = 1_000_000;
  private static final int VALUES = 256;
  private static final int MATE = 987_654;

  @Test
  void aMillionAreSearchedOnAHeapAQuarterOfTheirSize(@TempDir Path folder)
      throws IOException, InterruptedException {
    Process search =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                folder.resolve("rows").toString())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(search.getInputStream().readAllBytes(), UTF_8))
        .contains(
            "Exact: " + MATE + " first of " + PEOPLE, "Rough: " + MATE + " first of " + PEOPLE);
    assertThat(search.waitFor()).isZero();
  }

  public static void main(String[] arguments) throws IOException {
    float[] probe = new float[VALUES];
    Arrays.fill(probe, 1);
    int width = CompactRow.bytes(VALUES);
    try (var file = FileChannel.open(Path.of(arguments[0]), CREATE, READ, WRITE)) {
      MemorySegment rows =
          file.map(FileChannel.MapMode.READ_WRITE, 0, (long) width * PEOPLE, Arena.global());
      rows.asSlice((long) width * MATE).copyFrom(CompactRow.of(probe).bytes());
      var gallery = new References(rows, width, IntStream.range(0, PEOPLE).toArray(), PEOPLE);
      print("Exact", CompactScan.dots(List.of(probe), gallery, Progress.NONE)[0], gallery);
      var scan = new RoughScan(gallery, VALUES);
      scan.dots(List.of(probe), Progress.NONE);
      // The second scan is the one that would keep a copy.
      print("Rough", scan.dots(List.of(probe), Progress.NONE)[0], gallery);
    }
  }

  private static void print(String scan, float[] ofRow, References gallery) {
    Scores scores =
        Scores.bestOfEach(ofRow, gallery, new Query(List.of(), _ -> true), Archive.empty());
    System.out.println(scan + ": " + scores.top(50)[0] + " first of " + scores.compared());
  }
}
