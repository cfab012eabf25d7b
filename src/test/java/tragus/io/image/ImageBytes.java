package tragus.io.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.core.sample.Raster;
import tragus.vision.Mats;

/** Small image files in each format. */
public final class ImageBytes {
  static final int WIDTH = 24;
  static final int HEIGHT = 16;

  /** Greys from 0 to 255 that no turn or mirror leaves the same. */
  public static final Raster PATTERN =
      Raster.of(WIDTH, HEIGHT, (x, y) -> 3 * x + 11 * y + x * y % 7);

  private ImageBytes() {}

  /** Written by OpenCV, so that no reader is checked against its own library's writer. */
  public static byte[] encoded(
      Raster values, int depth, int channels, String extension, int... options) {
    try (var mats = new Mats()) {
      Mat plane = mats.empty();
      mats.of(values).convertTo(plane, depth);
      Mat image = mats.empty();
      Core.merge(Collections.nCopies(channels, plane), image);
      MatOfByte file = mats.own(new MatOfByte());
      Imgcodecs.imencode("." + extension, image, file, mats.own(new MatOfInt(options)));
      return file.toArray();
    }
  }

  public static byte[] grey(String extension) {
    return encoded(PATTERN, CvType.CV_8U, 1, extension);
  }

  public static byte[] painted(int type, String format, IntBinaryOperator argb) {
    var image = new BufferedImage(WIDTH, HEIGHT, type);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      image.setRGB(i % WIDTH, i / WIDTH, argb.applyAsInt(i % WIDTH, i / WIDTH));
    }
    var file = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, format, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  public static byte[] withOrientation(byte[] jpeg, int orientation) {
    ByteBuffer exif = ByteBuffer.allocate(32).put("Exif\0\0MM\0*".getBytes(ISO_8859_1)).putInt(8);
    exif.putShort((short) 1).putInt(0x0112_0003).putInt(1).putShort((short) orientation);
    return withApp1(jpeg, exif.array());
  }

  public static byte[] flir(Raster counts, boolean asPng) {
    ByteBuffer raw = ByteBuffer.allocate(2 * counts.values().length).order(ByteOrder.LITTLE_ENDIAN);
    for (float count : counts.values()) {
      raw.putChar((char) count);
    }
    byte[] pixels =
        asPng
            ? encoded(counts.map(v -> Character.reverseBytes((char) v)), CvType.CV_16U, 1, "png")
            : raw.array();
    ByteBuffer fff = ByteBuffer.allocate(128 + pixels.length).put("FFF".getBytes(ISO_8859_1));
    fff.putInt(0x14, 100).putInt(0x18, 64).putInt(0x1c, 1);
    fff.putShort(64, (short) 1).putInt(76, 96).putInt(80, 32 + pixels.length);
    fff.order(ByteOrder.LITTLE_ENDIAN).position(96);
    fff.putChar((char) 2)
        .putChar((char) counts.width())
        .putChar((char) counts.height())
        .put(128, pixels);
    return withApp1(grey("jpg"), joined("FLIR\0\1\0\0".getBytes(ISO_8859_1), fff.array()));
  }

  public static byte[] pdf(int rotation, byte[]... jpegs) {
    try (var document = new PDDocument()) {
      var page = new PDPage();
      page.setRotation(rotation);
      document.addPage(page);
      try (var content = new PDPageContentStream(document, page)) {
        for (byte[] jpeg : jpegs) {
          content.drawImage(JPEGFactory.createFromByteArray(document, jpeg), 50, 50);
        }
      }
      var file = new ByteArrayOutputStream();
      document.setDocumentId(1L);
      document.save(file);
      return file.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A transaction with a binary fingerprint record and then these type-10 records. */
  public static byte[] nist(byte[]... records) {
    String contents = "1\u001f9\u001e4\u001f00" + "\u001e10\u001f01".repeat(records.length);
    byte[] fingerprint = ByteBuffer.allocate(20).putInt(20).put((byte) 0x1c).array();
    return joined(tagged(1, "1.003:" + contents, new byte[0]), fingerprint, joined(records));
  }

  /** A face record with further fields, each as in "10.006:24". */
  public static byte[] faceRecord(byte[] image, String... fields) {
    return tagged(10, "10.003:FACE\u001d" + String.join("\u001d", fields) + "\u001d10.999:", image);
  }

  public static byte[] type10(String kind, String pose, byte[] image) {
    return tagged(10, "10.003:" + kind + "\u001d10.020:" + pose + "\u001d10.999:", image);
  }

  private static byte[] tagged(int type, String fields, byte[] data) {
    int length = (type + ".001:000000\u001d" + fields).length() + data.length + 1;
    String start = String.format(Locale.ROOT, "%d.001:%06d\u001d%s", type, length, fields);
    return joined(start.getBytes(ISO_8859_1), data, new byte[] {0x1c});
  }

  private static byte[] withApp1(byte[] jpeg, byte[] segment) {
    ByteBuffer file = ByteBuffer.allocate(jpeg.length + segment.length + 4);
    file.putInt(0xffd8_ffe1).putChar((char) (segment.length + 2)).put(segment);
    return file.put(jpeg, 2, jpeg.length - 2).array();
  }

  public static byte[] joined(byte[]... parts) {
    var all = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      all.writeBytes(part);
    }
    return all.toByteArray();
  }

  /** An uncompressed grey TIFF of one row, with any further tags as pairs of number and value. */
  static byte[] tiff(int bits, ByteBuffer samples, int... more) {
    int length = samples.capacity();
    var tags =
        new TreeMap<>(
            Map.of(
                256,
                length * 8 / bits,
                257,
                1,
                258,
                bits,
                259,
                1,
                262,
                1,
                273,
                8,
                277,
                1,
                278,
                1,
                279,
                length));
    for (int i = 0; i < more.length; i += 2) {
      tags.put(more[i], more[i + 1]);
    }
    ByteBuffer file = ByteBuffer.allocate(14 + length + 12 * tags.size());
    file.putInt(0x4d4d_002a).putInt(8 + length).put(samples.rewind()).putShort((short) tags.size());
    tags.forEach((tag, value) -> file.putInt(tag << 16 | 3).putInt(1).putInt(value << 16));
    return file.array();
  }

  static byte[] deflatedPdf(BufferedImage image) throws IOException {
    try (var document = new PDDocument()) {
      var page = new PDPage();
      document.addPage(page);
      try (var content = new PDPageContentStream(document, page)) {
        content.drawImage(LosslessFactory.createFromImage(document, image), 50, 50);
      }
      var file = new ByteArrayOutputStream();
      document.save(file);
      return file.toByteArray();
    }
  }

  static byte[] deflatedTiff(BufferedImage image, boolean tiled) throws IOException {
    var writers = ImageIO.getImageWritersByFormatName("tiff");
    var writer = writers.next();
    while (!writer.getDefaultWriteParam().canWriteTiles()) {
      writer = writers.next();
    }
    var settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionType("ZLib");
    if (tiled) {
      settings.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
      settings.setTiling(64, 64, 0, 0);
    }
    var file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new javax.imageio.IIOImage(image, null, null), settings);
    }
    return file.toByteArray();
  }
}
