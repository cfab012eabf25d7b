package tragus.io.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.InventedClips;
import tragus.Labs;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Raster;

class ClipTest {
  @TempDir Path folder;

  private static double error(Clip.DecodedFrame frame, int asNumber) {
    Raster truth = InventedClips.frame(asNumber);
    int[] argb = frame.picture().argb();
    return IntStream.range(0, argb.length)
        .mapToDouble(i -> Math.abs((argb[i] >> 8 & 255) / 255.0 - truth.values()[i]))
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264.mp4", "h264.avi", "h265.mkv", "mjpeg.avi"})
  void aFrameIsTheSameWhetherItIsSoughtOrReachedInTurn(String name) {
    Clip clip = Clip.of(InventedClips.named(name));
    List<Clip.DecodedFrame> inTurn = new ArrayList<>();

    assertThat(clip.scan(0, inTurn::add, Progress.NONE)).isEmpty();

    assertThat(inTurn).hasSize(InventedClips.FRAMES).noneMatch(Clip.DecodedFrame::damaged);
    assertThat(clip.notes()).isEmpty();
    for (int number : new int[] {17, 0, 39, 12, 11}) {
      Clip.DecodedFrame sought = clip.from(number);
      assertThat(sought.seconds()).isCloseTo(number / 10.0, within(1e-9));
      assertThat(sought.picture().argb()).isEqualTo(inTurn.get(number).picture().argb());
      assertThat(error(sought, number))
          .isLessThan(0.012)
          .isLessThan(error(sought, number == 0 ? 1 : number - 1));
    }
    assertThatThrownBy(() -> clip.from(40)).hasMessageContaining("from 0 to 39");
  }

  @ParameterizedTest
  @ValueSource(strings = {"h265.mkv", "mjpeg.avi"})
  void aClipThatIsCutOffGivesWhatItHasAndSaysWhereItStopped(String name) throws IOException {
    Clip clip = Clip.of(cut(name));

    assertThat(clip.frames()).isBetween(5, 35);
    assertThat(error(clip.from(3), 3)).isLessThan(0.012);
    assertThat(clip.notes())
        .singleElement()
        .asString()
        .contains("stopped at frame " + (clip.frames() - 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264.mp4", "h264.avi", "h265.mkv", "mjpeg.avi"})
  void afterADamagedStretchEachFrameKeepsItsPictureAndItsTime(String name) throws IOException {
    byte[] bytes = Labs.bytes(InventedClips.named(name));
    Arrays.fill(bytes, bytes.length * 35 / 100, bytes.length * 50 / 100, (byte) 0);
    Clip clip = Clip.of(Files.write(folder.resolve(name), bytes));
    List<Clip.DecodedFrame> inTurn = new ArrayList<>();

    assertThat(clip.scan(0, inTurn::add, Progress.NONE))
        .singleElement()
        .asString()
        .contains("damaged at");
    assertThat(clip.notes()).isEmpty();
    assertThat(inTurn.getLast().seconds()).isEqualTo(3.9);
    for (Clip.DecodedFrame frame : inTurn.subList(inTurn.size() - 3, inTurn.size())) {
      assertThat(clip.from(frame.number()).picture().argb()).isEqualTo(frame.picture().argb());
      assertThat(error(frame, (int) Math.round(10 * frame.seconds()))).isLessThan(0.012);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264.avi", "h265.mkv", "mjpeg.avi"})
  void withoutItsIndexADamagedClipKeepsItsTimesOrSaysThatItCannot(String name) throws IOException {
    byte[] whole = Labs.bytes(InventedClips.named(name));
    Arrays.fill(whole, whole.length * 35 / 100, whole.length * 50 / 100, (byte) 0);
    Clip clip =
        Clip.of(Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length * 9 / 10)));
    List<Clip.DecodedFrame> inTurn = new ArrayList<>();
    clip.scan(0, inTurn::add, Progress.NONE);
    Clip.DecodedFrame late = inTurn.get(inTurn.size() - 2);

    boolean mistimed = error(late, (int) Math.round(10 * late.seconds())) > 0.012;

    assertThat(mistimed).isEqualTo(name.endsWith("avi"));
    assertThat(clip.notes().getFirst().contains("times are too early")).isEqualTo(mistimed);
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 600, 1500})
  void aShortLossInAMatroskaFileIsReportedNoLaterThanItBegins(int lost) throws IOException {
    byte[] bytes = Labs.bytes(InventedClips.named("h265.mkv"));
    int lastCluster = new String(bytes, ISO_8859_1).lastIndexOf("\u001fC\u00b6u");
    Arrays.fill(bytes, lastCluster - lost, lastCluster, (byte) 0);
    Clip clip = Clip.of(Files.write(folder.resolve("hole.mkv"), bytes));
    List<Clip.DecodedFrame> inTurn = new ArrayList<>();

    List<String> notes = clip.scan(0, inTurn::add, Progress.NONE);

    assertThat(inTurn).hasSizeLessThan(InventedClips.FRAMES);
    assertThat(notes).singleElement().asString().contains("damaged at");
    assertThat(inTurn.stream().takeWhile(frame -> !frame.damaged()))
        .allMatch(frame -> error(frame, (int) Math.round(10 * frame.seconds())) < 0.012);
  }

  @Test
  void aKeyFrameThatIsHalfZerosIsFlaggedWithAllThatBuildOnIt() throws IOException {
    byte[] bytes = Labs.bytes(InventedClips.named("h264.mp4"));
    Arrays.fill(bytes, bytes.length * 35 / 100, bytes.length * 50 / 100, (byte) 0);
    Clip clip = Clip.of(Files.write(folder.resolve("zeros.mp4"), bytes));
    List<Clip.DecodedFrame> inTurn = new ArrayList<>();
    clip.scan(0, inTurn::add, Progress.NONE);

    assertThat(inTurn.stream().filter(frame -> error(frame, frame.number()) > 0.012))
        .isNotEmpty()
        .allMatch(frame -> frame.damaged() && clip.from(frame.number()).damaged());
  }

  @Test
  void anMp4ThatHasLostItsIndexSaysSo() throws IOException {
    Path file = cut("h264.mp4");

    assertThatThrownBy(() -> Clip.of(file))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("lost its index");
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264.mp4", "h265.mkv", "mjpeg.avi"})
  void noDamageGivesAnythingButFramesOrAMessage(String name) throws IOException {
    var random = new Random(1);
    for (int trial = 0; trial < 15; trial++) {
      byte[] bytes = Labs.bytes(InventedClips.named(name));
      for (int at : random.ints(40, 16, bytes.length).toArray()) {
        bytes[at] ^= (byte) 0x55;
      }
      Path file = Files.write(folder.resolve(trial + name), bytes);

      Throwable thrown =
          catchThrowable(
              () ->
                  Clip.of(file)
                      .scan(
                          0.2, frame -> assertThat(frame.number()).isNotNegative(), Progress.NONE));

      assertThat(thrown == null || thrown instanceof Problem).as("%s", thrown).isTrue();
    }
  }

  private Path cut(String name) throws IOException {
    byte[] whole = Labs.bytes(InventedClips.named(name));
    return Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length * 6 / 10));
  }
}
