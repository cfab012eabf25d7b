package tragus.io.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static tragus.io.image.ImageBytes.HEIGHT;
import static tragus.io.image.ImageBytes.PATTERN;
import static tragus.io.image.ImageBytes.WIDTH;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.SharedData;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.OpenedFile;
import tragus.vision.Mats;

class ImageFileTest {
  private static final float[] GREYS = PATTERN.map(v -> v / 255).values();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "png,8,1",
    "png,8,3",
    "png,16,1",
    "png,16,3",
    "tif,8,1",
    "tif,8,3",
    "tif,16,1",
    "tif,16,3",
    "bmp,8,1",
    "bmp,8,3",
    "pgm,8,1",
    "pgm,16,1",
    "ppm,8,3",
    "webp,8,3"
  })
  void everyLosslessCopyGivesOneRaster(String format, int bits, int channels) throws IOException {
    Raster counts = PATTERN.map(v -> bits == 16 ? 257 * v : v);
    byte[] file =
        ImageBytes.encoded(counts, bits == 16 ? CvType.CV_16U : CvType.CV_8U, channels, format);
    assertThat(read(file).values()).isEqualTo(GREYS);
  }

  @Test
  void sixteenBitsKeepTheirFineSteps() throws IOException {
    Raster fine = read(ImageBytes.encoded(PATTERN.map(v -> 40_000 + v), CvType.CV_16U, 1, "png"));
    assertThat(fine.values()).isEqualTo(PATTERN.map(v -> (40_000 + v) / 65535).values());
  }

  @Test
  void twelveBitsSavedInSixteenAreNotBlack() throws IOException {
    OpenedFile<Raster> opened =
        open(ImageBytes.encoded(PATTERN.map(v -> 16 * v), CvType.CV_16U, 1, "tif"), Modality.NIR);
    assertThat(opened.content().values()).containsExactly(GREYS, within(0.005f));
    assertThat(opened.notes()).containsExactly("Windowed from 0 (black) to 4095 (white).");
  }

  @Test
  void aTextPgmHasItsOwnWhite() throws IOException {
    assertThat(read("P2\n# note\n2 1\n1000\n250 1000\n".getBytes(ISO_8859_1)).values())
        .containsExactly(0.25f, 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_INDEXED})
  void redWeighsMoreThanBlueAndTheColoursCanBeShown(int type) throws IOException {
    Path file =
        write(
            ImageBytes.painted(
                type, "png", (x, _) -> x == 0 ? -1 : x == 1 ? 0xffff0000 : 0xff0000ff));
    assertThat(ImageFile.read(file, Modality.PHOTO).values()).startsWith(1, 76 / 255f, 29 / 255f);
    assertThat(ImageFile.picture(file, Modality.PHOTO).argb())
        .startsWith(-1, 0xffff0000, 0xff0000ff);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "tiff"})
  void inkOnAClearGroundLiesOnWhite(String format) throws IOException {
    byte[] file =
        ImageBytes.painted(
            BufferedImage.TYPE_INT_ARGB, format, (x, y) -> (255 - (int) PATTERN.at(x, y)) << 24);
    assertThat(read(file).values()).isEqualTo(GREYS);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void exifOrientationsAgreeWithOpenCv(int orientation) throws IOException {
    byte[] jpeg = ImageBytes.withOrientation(ImageBytes.grey("jpg"), orientation);
    Raster upright = read(jpeg);
    assertThat(upright.width()).isEqualTo(orientation < 5 ? WIDTH : HEIGHT);
    assertThat(upright.values()).containsExactly(byOpenCv(jpeg), within(1.1f / 255));
  }

  @Test
  void aColourJpegAndItsPngCopyGiveOneRaster() throws IOException {
    byte[] jpeg =
        ImageBytes.painted(
            BufferedImage.TYPE_INT_RGB, "jpeg", (x, y) -> (10 * x) << 16 | (15 * y) << 8 | 200);
    var png = new ByteArrayOutputStream();
    ImageIO.write(ImageIO.read(new ByteArrayInputStream(jpeg)), "png", png);
    assertThat(read(jpeg).values()).isEqualTo(read(png.toByteArray()).values());
  }

  @ParameterizedTest
  @CsvSource({"0,1", "90,6", "180,3", "270,8"})
  void aPdfsPictureIsTurnedWithItsPage(int rotation, int orientation) throws IOException {
    byte[] jpeg = ImageBytes.grey("jpg");
    assertThat(read(ImageBytes.pdf(rotation, jpeg)).values())
        .isEqualTo(read(ImageBytes.withOrientation(jpeg, orientation)).values());
  }

  @Test
  void aPdfWithNoPictureIsRefused() {
    assertThatThrownBy(() -> read(ImageBytes.pdf(0))).hasMessageContaining("no picture or drawing");
  }

  @Test
  void thermalCountsAreWindowedPastADeadPixelInEveryWrapping() throws IOException {
    Raster counts =
        Raster.of(
            WIDTH, HEIGHT, (x, y) -> x + y == 0 ? 0 : x < 4 ? 18_000 : x < 12 ? 18_100 : 18_400);
    for (byte[] file :
        List.of(
            ImageBytes.encoded(counts, CvType.CV_16U, 1, "tif"),
            ImageBytes.encoded(counts, CvType.CV_32F, 1, "tif"),
            ImageBytes.flir(counts, false),
            ImageBytes.flir(counts, true))) {
      OpenedFile<Raster> opened = open(file, Modality.THERMAL);
      assertThat(opened.content().at(5, 5)).isEqualTo(0.25f);
      assertThat(opened.notes()).contains("Windowed from 18000 (black) to 18400 (white).");
      assertThat(
              ImageFile.of(write(file), FileHints.NONE).windowed(18_000, 18_200).content().at(5, 5))
          .isEqualTo(0.5f);
    }
  }

  @Test
  void aTransactionGivesItsFrontalFaceAndNeverATattoo() throws IOException {
    byte[] other = ImageBytes.encoded(PATTERN.mirrored(), CvType.CV_8U, 1, "png");
    byte[] tattoo = ImageBytes.type10("TATTOO", "F", other);
    byte[] all =
        ImageBytes.nist(
            tattoo,
            ImageBytes.type10("FACE", "L", other),
            ImageBytes.type10("FACE", "F", ImageBytes.grey("png")));
    assertThat(read(all).values()).isEqualTo(GREYS);
    assertThatThrownBy(() -> read(ImageBytes.nist(tattoo))).hasMessageContaining("no face record");
  }

  @Test
  void aHeaderThatClaimsAHugeSizeIsRefusedByTheLimit() {
    byte[] bmp = ImageBytes.grey("bmp");
    ByteBuffer.wrap(bmp).order(ByteOrder.LITTLE_ENDIAN).putInt(18, 30_000).putInt(22, 30_000);
    assertThatThrownBy(() -> read(bmp)).hasMessageContaining("limit of 120,000,000 pixels");
    assertThatThrownBy(() -> read("P5 99999999999 99999999999 255 ".getBytes(ISO_8859_1)))
        .hasMessageContaining("limit of 120,000,000 pixels");
  }

  @ParameterizedTest
  @CsvSource({
    "Portrait_1.jpg,1200,1800", "Portrait_2.jpg,1200,1800", "Portrait_6.jpg,1200,1800",
        "Portrait_7.jpg,1200,1800",
    "cmyk-sample.jpg,160,227", "gray-sample.jpg,386,396", "flower-minisblack-08.tif,73,43",
        "flower-minisblack-16.tif,73,43"
  })
  void realPicturesAgreeWithOpenCv(String name, int width, int height) throws IOException {
    Path file = SharedData.path("formats/images/" + name);
    Raster picture = ImageFile.read(file, Modality.PHOTO);
    assertThat(List.of(picture.width(), picture.height())).containsExactly(width, height);
    float[] expected = byOpenCv(Files.readAllBytes(file));
    double difference = 0;
    for (int i = 0; i < expected.length; i++) {
      difference += Math.abs(expected[i] - picture.values()[i]);
    }
    assertThat(255 * difference / expected.length).isLessThan(1.5);
  }

  @ParameterizedTest
  @CsvSource({
    "grayscale-image.pdf,324,450",
    "pdflatex-image.pdf,300,200",
    "type-10-sap10.an2,1181,1575"
  })
  void realContainersGiveTheirPicture(String name, int width, int height) {
    Raster picture = ImageFile.read(SharedData.path("formats/images/" + name), Modality.PHOTO);
    assertThat(List.of(picture.width(), picture.height())).containsExactly(width, height);
  }

  @ParameterizedTest
  @CsvSource({"type-10-branded-tattoo-mark.an2,no face record"})
  void realRefusalsNameTheirCause(String name, String cause) {
    Path file = SharedData.path("formats/images/" + name);
    assertThatThrownBy(() -> ImageFile.read(file, Modality.PHOTO)).hasMessageContaining(cause);
  }

  @Test
  void aRealFlirPictureGivesItsRawCounts() {
    Raster raw =
        ImageFile.of(SharedData.path("formats/images/IR_2412.jpg"), FileHints.NONE)
            .windowed(0, 65536)
            .content()
            .map(v -> v * 65536);
    assertThat(List.of(raw.width(), raw.height())).containsExactly(640, 480);
    assertThat(List.of(raw.quantile(0), raw.quantile(1))).containsExactly(17917f, 20218f);
  }

  private static float[] byOpenCv(byte[] file) {
    try (var mats = new Mats()) {
      Mat grey = mats.empty();
      mats.own(Imgcodecs.imdecode(mats.own(new MatOfByte(file)), Imgcodecs.IMREAD_GRAYSCALE))
          .convertTo(grey, CvType.CV_32F, 1 / 255.0);
      return Mats.raster(grey).values();
    }
  }

  private Raster read(byte[] file) throws IOException {
    return open(file, Modality.PHOTO).content();
  }

  private OpenedFile<Raster> open(byte[] file, Modality modality) throws IOException {
    return ImageFile.of(write(file), FileHints.NONE).grey(modality);
  }

  private Path write(byte[] file) throws IOException {
    return Files.write(folder.resolve("evidence"), file);
  }

  @Test
  void signedWideAndFloatingSamplesKeepTheirOrder() throws IOException {
    for (byte[] file :
        List.of(
            ImageBytes.tiff(
                16,
                ByteBuffer.allocate(6)
                    .putShort((short) -100)
                    .putShort((short) 0)
                    .putShort((short) 300),
                339,
                2),
            ImageBytes.tiff(
                32,
                ByteBuffer.allocate(12)
                    .putInt(0)
                    .putInt(1_000_000_000)
                    .putInt((int) 4_000_000_000L)),
            ImageBytes.tiff(
                32, ByteBuffer.allocate(12).putFloat(-10).putFloat(0).putFloat(30), 339, 3))) {
      assertThat(read(file).values()).containsExactly(0, 0.25f, 1);
    }
  }

  @Test
  void aFloatingTiffIsTurnedUprightOnce() throws IOException {
    Raster turned =
        read(ImageBytes.tiff(32, ByteBuffer.allocate(8).putFloat(0).putFloat(1), 339, 3, 274, 8));
    assertThat(turned.width()).isOne();
    assertThat(turned.values()).containsExactly(1, 0);
  }

  @ParameterizedTest
  @CsvSource({"339,3,16-bit floats", "259,50000,rare kind or compression", "254,1,small preview"})
  void aTiffThatWouldBeMisreadIsRefusedWithItsCause(int tag, int value, String cause) {
    assertThatThrownBy(() -> read(ImageBytes.tiff(16, ByteBuffer.allocate(4), tag, value)))
        .hasMessageContaining(cause);
  }

  @Test
  void changedBytesInDeflatedPixelsAreRefusedInPdfAndTiff() throws IOException {
    var noise = new BufferedImage(128, 128, BufferedImage.TYPE_BYTE_GRAY);
    noise.getRaster().setPixels(0, 0, 128, 128, new Random(1).ints(128 * 128, 0, 256).toArray());
    for (byte[] file :
        List.of(
            ImageBytes.deflatedPdf(noise),
            ImageBytes.deflatedTiff(noise, false),
            ImageBytes.deflatedTiff(noise, true))) {
      assertThat(read(file).width()).isEqualTo(128);
      file[file.length * 2 / 5] ^= 1;
      assertThatThrownBy(() -> read(file)).hasMessageContaining("damaged");
    }
  }
}
