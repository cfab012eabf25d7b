package tragus.io.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tragus.io.image.ImageBytes.HEIGHT;
import static tragus.io.image.ImageBytes.PATTERN;
import static tragus.io.image.ImageBytes.WIDTH;
import static tragus.io.image.ImageBytes.joined;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.CvType;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.text.Json;
import tragus.vision.Picture;

/**
 * Pictures as devices and booking systems write them. Those under {@code pictures} show an invented
 * person.
 */
class ReceivedPicturesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"face.jp2", "face.j2k", "face.heic", "face-in-tiles.heic", "face.avif"})
  void phonesAndBookingSystemsFormats(String name) throws IOException {
    byte[] file = resource(name);
    assertNear(read(file), read(resource("face.png")), 0.015);
    assertThatThrownBy(() -> read(Arrays.copyOf(file, file.length * 3 / 4)))
        .hasMessageContaining("damaged or cut off");
  }

  @Test
  void deepJpeg2000KeepsItsCounts() throws IOException {
    assertThat(
            ImageFile.of(write(resource("counts.jp2")), FileHints.NONE)
                .windowed(18_000, 18_028)
                .content()
                .at(2, 0))
        .isEqualTo(0.5f);
  }

  @Test
  void jpeg2000InATransactionOfEitherFormAndInAPdf() throws IOException {
    byte[] jp2 = resource("face.jp2");
    String xml =
        """
        <?xml version="1.0"?><itl:NISTBiometricInformationExchangePackage xmlns:itl="urn:a" xmlns:biom="urn:b" xmlns:nc="urn:c">
        <itl:PackageFacialAndSMTImageRecord><biom:PhysicalFeatureImage><nc:BinaryBase64Object>AAAA</nc:BinaryBase64Object>
        <biom:ImageCategoryCode>TATTOO</biom:ImageCategoryCode></biom:PhysicalFeatureImage></itl:PackageFacialAndSMTImageRecord>
        <itl:PackageFacialAndSMTImageRecord><biom:FaceImage><nc:BinaryBase64Object>%s</nc:BinaryBase64Object>
        </biom:FaceImage></itl:PackageFacialAndSMTImageRecord></itl:NISTBiometricInformationExchangePackage>"""
            .formatted(Base64.getMimeEncoder().encodeToString(jp2));
    byte[] pdf =
        page(
            120,
            150,
            (document, page) ->
                page.drawImage(
                    new PDImageXObject(
                        document,
                        new ByteArrayInputStream(jp2),
                        COSName.JPX_DECODE,
                        120,
                        150,
                        8,
                        PDDeviceRGB.INSTANCE),
                    0,
                    0));

    for (byte[] wrapped :
        List.of(
            ImageBytes.nist(ImageBytes.faceRecord(jp2, "10.011:JP2")), xml.getBytes(UTF_8), pdf)) {
      assertNear(read(wrapped), read(jp2), 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"false,1", "true,1", "false,2", "true,2"})
  void uncompressedNistColourInPlanesOrPixels(boolean planar, int bytes) throws IOException {
    Picture face = ImageFile.picture(write(resource("face.png")), Modality.PHOTO);
    int count = face.argb().length;
    byte[] samples = new byte[3 * count * bytes];
    for (int i = 0; i < samples.length; i++) {
      int sample = i / bytes;
      samples[i] =
          (byte)
              (face.argb()[planar ? sample % count : sample / 3]
                  >> (16 - 8 * (planar ? sample / count : sample % 3)));
    }
    assertNear(
        read(
            ImageBytes.nist(
                ImageBytes.faceRecord(samples, "10.006:120", "10.007:150", "10.011:NONE"))),
        read(resource("face.png")),
        0.002);
  }

  @Test
  void declaredPixelShapesAreHonoured() throws IOException {
    byte[] jpeg = ImageBytes.grey("jpg");
    byte[] halfHeight = jpeg.clone();
    ByteBuffer.wrap(halfHeight).putShort(14, (short) 2).putShort(16, (short) 1);
    byte[] png = ImageBytes.grey("png");
    byte[] density =
        ByteBuffer.allocate(21)
            .putInt(9)
            .put("pHYs".getBytes(ISO_8859_1))
            .putInt(2)
            .putInt(1)
            .array();

    for (byte[] file :
        List.of(
            halfHeight,
            joined(Arrays.copyOf(png, 33), density, Arrays.copyOfRange(png, 33, png.length)),
            ImageBytes.encoded(
                PATTERN,
                CvType.CV_8U,
                1,
                "tif",
                Imgcodecs.IMWRITE_TIFF_RESUNIT,
                2,
                Imgcodecs.IMWRITE_TIFF_XDPI,
                200,
                Imgcodecs.IMWRITE_TIFF_YDPI,
                100),
            ImageBytes.nist(ImageBytes.faceRecord(jpeg, "10.009:2", "10.010:1")),
            page(
                100,
                100,
                (document, page) ->
                    page.drawImage(
                        JPEGFactory.createFromByteArray(document, jpeg),
                        0,
                        0,
                        WIDTH,
                        2 * HEIGHT)))) {
      assertNear(read(file), read(png).stretched(WIDTH, 2 * HEIGHT), 0.01);
      // Landmarks that the first release stored lie on the pixels as they are stored.
      assertNear(
          ImageFile.of(write(file), firstReader()).grey(Modality.PHOTO).content(), read(png), 0.01);
    }
  }

  @Test
  void aPictureWhosePixelsAreAllThereOpens() throws IOException {
    byte[] jpeg = ImageBytes.grey("jpg");
    String text = new String(jpeg, ISO_8859_1);
    byte[] noTables =
        joined(
            Arrays.copyOf(jpeg, text.indexOf("\u00ff\u00c4")),
            Arrays.copyOfRange(jpeg, text.indexOf("\u00ff\u00da"), jpeg.length));
    byte[] emptyProfile =
        joined(
            Arrays.copyOf(jpeg, 20),
            "\u00ff\u00e2\0\u0010ICC_PROFILE\0\1\1".getBytes(ISO_8859_1),
            Arrays.copyOfRange(jpeg, 20, jpeg.length));
    for (byte[] file : List.of(noTables, emptyProfile, Arrays.copyOf(jpeg, jpeg.length - 2))) {
      assertNear(read(file), read(jpeg), 0);
    }
    byte[] png = ImageBytes.grey("png");
    assertNear(read(Arrays.copyOf(png, png.length - 12)), read(png), 0);
    byte[] gif = ImageBytes.painted(BufferedImage.TYPE_BYTE_INDEXED, "gif", (x, y) -> 999 * x * y);
    assertNear(read(Arrays.copyOf(gif, gif.length - 1)), read(gif), 0);
    assertThat(read(ImageBytes.tiff(8, ByteBuffer.wrap(new byte[] {0, -1}), 34675, 7)).values())
        .containsExactly(0, 1);
  }

  @Test
  void aProgressiveJpegThatStopsBetweenScansIsRefused() {
    byte[] jpeg =
        ImageBytes.encoded(PATTERN, CvType.CV_8U, 3, "jpg", Imgcodecs.IMWRITE_JPEG_PROGRESSIVE, 1);
    int lastTable = new String(jpeg, ISO_8859_1).lastIndexOf("\u00ff\u00c4");
    assertThatThrownBy(() -> read(Arrays.copyOf(jpeg, lastTable))).hasMessageContaining("cut off");
  }

  @Test
  void aThermalCamerasCountsTakeThePlaceOfItsPicture() throws IOException {
    Raster small = Raster.of(WIDTH / 2, HEIGHT / 2, (x, y) -> 18_000 + 100 * x);
    assertThat(ImageFile.read(write(ImageBytes.flir(small, false)), Modality.THERMAL))
        .extracting(Raster::width, Raster::height)
        .containsExactly(WIDTH, HEIGHT);

    ByteBuffer segment =
        ByteBuffer.allocate(4 + 2 * WIDTH * HEIGHT)
            .putShort((short) 0xffe3)
            .putShort((short) (2 + 2 * WIDTH * HEIGHT))
            .order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, WIDTH * HEIGHT).forEach(i -> segment.putChar((char) (18_000 + i)));
    byte[] jpeg = ImageBytes.grey("jpg");
    Path dji =
        write(
            joined(
                Arrays.copyOf(jpeg, 20),
                segment.array(),
                Arrays.copyOfRange(jpeg, 20, jpeg.length)));
    assertThat(ImageFile.isThermal(dji)).isTrue();
    assertThat(ImageFile.of(dji, FileHints.NONE).windowed(18_000, 18_008).content().at(2, 0))
        .isEqualTo(0.25f);
  }

  @Test
  void aPdfIsItsPageAsShown() throws IOException {
    byte[] jpeg = ImageBytes.grey("jpg");
    Raster whole = read(jpeg);
    byte[] cropped =
        page(
            WIDTH / 2,
            HEIGHT,
            (document, page) ->
                page.drawImage(JPEGFactory.createFromByteArray(document, jpeg), -WIDTH / 2f, 0));
    assertNear(
        read(cropped), Raster.of(WIDTH / 2, HEIGHT, (x, y) -> whole.at(x + WIDTH / 2, y)), 0.01);
    assertNear(
        ImageFile.of(write(cropped), firstReader()).grey(Modality.PHOTO).content(), whole, 0);

    byte[] clippedAndCovered =
        page(
            100,
            100,
            (document, page) -> {
              page.addRect(30, 40, WIDTH, HEIGHT / 2f);
              page.clip();
              page.drawImage(JPEGFactory.createFromByteArray(document, jpeg), 30, 40);
              page.addRect(30, 40, 8, 50);
              page.fill();
            });
    assertNear(
        read(clippedAndCovered),
        Raster.of(WIDTH, HEIGHT / 2, (x, y) -> x < 8 ? 0 : whole.at(x, y + HEIGHT / 2)),
        0.01);
  }

  interface Drawing {
    void on(PDDocument document, PDPageContentStream page) throws IOException;
  }

  static byte[] page(int width, int height, Drawing drawing) throws IOException {
    try (var document = new PDDocument()) {
      document.addPage(new PDPage(new PDRectangle(width, height)));
      try (var page = new PDPageContentStream(document, document.getPage(0))) {
        drawing.on(document, page);
      }
      var file = new ByteArrayOutputStream();
      document.save(file);
      return file.toByteArray();
    }
  }

  private static FileHints firstReader() {
    return Json.read("{}", FileHints.class);
  }

  private static void assertNear(Raster read, Raster expected, double meanError) {
    assertThat(List.of(read.width(), read.height()))
        .containsExactly(expected.width(), expected.height());
    assertThat(
            Raster.of(
                    read.width(),
                    read.height(),
                    (x, y) -> Math.abs(read.at(x, y) - expected.at(x, y)))
                .mean())
        .isLessThanOrEqualTo(meanError);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ffmpeg-wide-pixels.jpg", "ffmpeg-wide-pixels.png"})
  void aStillFromFfmpegIsStretchedAsItsVideoWas(String name, @TempDir Path stills)
      throws IOException {
    Raster shown =
        ImageFile.read(Files.write(stills.resolve(name), resource(name)), Modality.PHOTO);

    assertThat(List.of(shown.width(), shown.height())).containsExactly(48, 48);
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = ReceivedPicturesTest.class.getResourceAsStream("/pictures/" + name)) {
      return in.readAllBytes();
    }
  }

  private Path write(byte[] file) throws IOException {
    return Files.write(folder.resolve("picture"), file);
  }

  private Raster read(byte[] file) throws IOException {
    return ImageFile.read(write(file), Modality.PHOTO);
  }
}
