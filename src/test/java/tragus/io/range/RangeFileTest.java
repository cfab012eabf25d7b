package tragus.io.range;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.opencv.core.CvType;
import tragus.SharedData;
import tragus.core.sample.FileHints;
import tragus.core.sample.FileHints.Depth;
import tragus.core.sample.FileHints.Unit;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.io.MissingHints;
import tragus.io.MissingHints.Hint;
import tragus.io.OpenedFile;
import tragus.io.image.ImageBytes;
import tragus.io.range.MeshBytes.Form;
import tragus.vision.Vector3;

public class RangeFileTest {
  public static final String ABS =
      "2 rows\r\n2 columns\r\npixels (flag X Y Z):\r\n1 1 0 1\r\n-10 10.5 -999999.000000 1e1\r\n"
          .concat("20 20 -999999 -.5\r\n-1900.25 -1901 -999999 -1902\r\n");

  /** A dome 60 mm across, with a ridge that shows if it is mirrored or turned. */
  static final MeshBytes DOME =
      MeshBytes.of(
          RangeScan.onGrid(Raster.of(41, 41, (c, r) -> dome(1.5 * (c - 20), 1.5 * (20 - r))), 1.5),
          20,
          20,
          20,
          1);

  @TempDir Path folder;

  @Test
  void anAbsScanIsReadRowByRowWhateverOtherFilesHintsSay() throws IOException {
    for (byte[] file : List.of(ABS.getBytes(ISO_8859_1), gzipped(ABS, 1))) {
      RangeScan scan = open(file, new FileHints(Unit.M, Depth.AWAY, 3.0, null)).content();
      assertThat(scan.x().values()).containsExactly(-10, 10.5f, Float.NaN, 10);
      assertThat(scan.y().values()).containsExactly(20, 20, Float.NaN, -0.5f);
      assertThat(scan.z().values()).containsExactly(-1900.25f, -1901, Float.NaN, -1902);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "10.5,1O.5,Line 5 has \"1O.5\"",
    "1 1 0 1,1 2 0 1,neither 0 nor 1",
    "1 1 0 1,0 0 0 0,no measured point",
    "-1902,-1902 7,goes on past",
    "2 rows,3 rows,neither 0 nor 1",
    "2 rows,2000000000 rows,limit of",
    "X Y Z,Z Y X,should read",
    "-190,190,Please state whether depth"
  })
  void anAbsScanThatBreaksItsFormatIsRefused(String right, String wrong, String cause) {
    assertThatThrownBy(() -> open(ABS.replace(right, wrong))).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @EnumSource
  void everyFormOfASurfaceGivesItsShape(Form form) throws IOException {
    OpenedFile<RangeScan> opened = open(DOME.moved(p -> p.times(0.001)).as(form), FileHints.NONE);
    Raster z = opened.content().z();
    for (int x = -20; x <= 20; x += 5) {
      for (int y = -20; y <= 20; y += 5) {
        assertThat((double) z.between(z.width() / 2.0 + 2 * x, z.height() / 2.0 - 2 * y))
            .isCloseTo(dome(x, y), within(0.15));
      }
    }
    assertThat(opened.notes()).contains("Taken to be in metres, which makes it 60 mm across.");
  }

  @Test
  void aCloudsFarSideDoesNotShowThroughItsNearSide() throws IOException {
    MeshBytes behind = DOME.moved(p -> p.plus(1, new Vector3(0.75, 0.75, -8)));
    Raster z = open(DOME.and(behind).as(Form.XYZ), FileHints.NONE).content().z();
    for (int x = -10; x <= 10; x++) {
      assertThat((double) z.between(z.width() / 2.0 + x, z.height() / 2.0))
          .isCloseTo(dome(x / 2.0, 0), within(0.5));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PLY", "PLY_LITTLE", "OBJ", "XYZ"})
  void pointsWithNoPositionAreDroppedAndCounted(Form form) throws IOException {
    Vector3 lost = DOME.points().get(800);
    OpenedFile<RangeScan> opened =
        open(
            DOME.moved(p -> p.equals(lost) ? new Vector3(1, Double.NaN, 1) : p).as(form),
            FileHints.NONE);
    assertThat(opened.notes()).contains("Dropped 1 of 1,681 points, which have no position.");
    assertThat(OrthographicScan.covered(opened.content().z())).isGreaterThan(14_000);
  }

  @Test
  void aSizeThatFitsNeitherUnitIsAskedAbout() {
    byte[] centimetres = DOME.moved(p -> p.times(0.1)).as(Form.OBJ);
    assertThatThrownBy(() -> open(centimetres, FileHints.NONE))
        .hasMessageContaining("state the unit")
        .satisfies(problem -> assertThat(MissingHints.of(problem)).containsExactly(Hint.UNIT));
  }

  @Test
  void aDepthImageNeedsItsHintsAndHasNoDataAtZero() throws IOException {
    var depth = new Raster(3, 1, new float[] {700, 0, 702});
    byte[] png = ImageBytes.encoded(depth, CvType.CV_16U, 1, "png");
    assertThatThrownBy(() -> open(png, FileHints.NONE))
        .satisfies(
            p -> assertThat(MissingHints.of(p)).containsExactly(Hint.UNIT, Hint.DEPTH, Hint.PITCH));
    assertThatThrownBy(() -> open(png, new FileHints(Unit.MM, null, 0.5, null)))
        .satisfies(p -> assertThat(MissingHints.of(p)).containsExactly(Hint.DEPTH));
    RangeScan scan = open(png, new FileHints(Unit.MM, Depth.AWAY, 0.5, null)).content();
    assertThat(scan.z().values()).containsExactly(-700, Float.NaN, -702);
    assertThat(scan.x().at(2, 0) - scan.x().at(0, 0)).isEqualTo(1);
    assertThatThrownBy(() -> open(ImageBytes.grey("jpg"), FileHints.NONE))
        .hasMessageContaining("no depths");
  }

  @ParameterizedTest
  @CsvSource({
    "vertex 1681,vertex 4000000000,limit of",
    "face 3200,face 90000000,limit of",
    "vertex 1681,vertex 9000000,cut off"
  })
  void aPlyHeaderTakesNoMemoryOnItsWord(String right, String wrong, String cause) {
    String ply = new String(DOME.as(Form.PLY), ISO_8859_1);
    assertThatThrownBy(() -> open(ply.replace(right, wrong))).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"' ',million blanks", "0,word of over", "'1 ',goes on past"})
  void aGzipThatExpandsWithoutEndIsStoppedEarly(String filler, String cause) throws IOException {
    byte[] file =
        ImageBytes.joined(
            gzipped("1 rows 1 columns pixels (flag X Y Z):\n", 1),
            gzipped(filler.repeat(1 << 20), 4000));
    assertThatThrownBy(() -> open(file, FileHints.NONE)).hasMessageContaining(cause);
  }

  @Test
  void aRealAbsScanHasItsPublishedRange() {
    Raster z =
        RangeFiles.read(SharedData.path("formats/range/frontal-face.abs.gz"), FileHints.NONE).z();
    assertThat(List.of(z.width(), z.height())).containsExactly(320, 240);
    assertThat(new float[] {z.quantile(0), z.quantile(1)})
        .containsExactly(new float[] {-1354.6f, -1235.4f}, within(0.06f));
  }

  @ParameterizedTest
  @CsvSource({
    "angle_block.STL,500000",
    "bun000.ply,45000",
    "fuze.obj,16000",
    "fuze_ascii.ply,16000",
    "multibody.stl,50000",
    "negative_indices.obj,2000000",
    "suzanne.ply,500000"
  })
  void realMeshesOpen(String name, int pixels) {
    Path file = SharedData.path("formats/range/" + name);
    assertThat(RangeFile.recognises(file)).isTrue();
    assertThat(OrthographicScan.covered(RangeFiles.read(file, FileHints.NONE).z()))
        .isGreaterThan(pixels);
  }

  @Test
  void aRealDepthImageOpens() {
    var hints = new FileHints(Unit.MM, Depth.AWAY, 1.5, null);
    Raster z = RangeFiles.read(SharedData.path("formats/range/depth-mm.tiff"), hints).z();
    assertThat(List.of(z.width(), z.height(), (int) z.quantile(0)))
        .containsExactly(640, 480, -1713);
    assertThat(z.quantile(1)).isNegative();
  }

  private static double dome(double x, double y) {
    return 30
        - (x * x + y * y) / 100
        + 3 * Math.exp(-((x - 10) * (x - 10) + (y - 5) * (y - 5)) / 40);
  }

  /** Gzip lets packed parts follow each other, so a long file is quick to make. */
  public static byte[] gzipped(String text, int times) throws IOException {
    var once = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(once)) {
      out.write(text.getBytes(ISO_8859_1));
    }
    return once.toString(ISO_8859_1).repeat(times).getBytes(ISO_8859_1);
  }

  private OpenedFile<RangeScan> open(String text) throws IOException {
    return open(text.getBytes(ISO_8859_1), FileHints.NONE);
  }

  private OpenedFile<RangeScan> open(byte[] file, FileHints hints) throws IOException {
    return RangeFile.open(Files.write(folder.resolve("evidence"), file), hints, RangeFiles.NO_EAR);
  }
}
