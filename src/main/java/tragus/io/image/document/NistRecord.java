package tragus.io.image.document;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import tragus.core.Problem;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.io.image.still.GreyConversion;
import tragus.io.image.still.RawImage;
import tragus.io.image.still.StillFile;
import tragus.io.image.still.StoredPicture;

/**
 * A type-10 record of an ANSI/NIST-ITL transaction. The type also carries scars, marks and tattoos,
 * which must never be taken for a face.
 *
 * @param fields by their numbers in the standard
 */
public record NistRecord(Map<Integer, String> fields, byte[] image) {
  static final String KIND = "ANSI/NIST file";

  static final int IMAGE_TYPE = 3;
  static final int WIDTH = 6;
  static final int HEIGHT = 7;
  static final int DENSITY_ACROSS = 9;
  static final int DENSITY_DOWN = 10;
  static final int COMPRESSION = 11;
  static final int COLOUR_SPACE = 12;
  static final int POSE = 20;

  /** The frontal face of a transaction in either form, or else the first. */
  public static StoredPicture face(byte[] file) {
    List<NistRecord> records =
        FileFormat.of(file) == FileFormat.NIST
            ? NistTagged.type10Records(file)
            : NistXml.type10Records(file);
    List<NistRecord> faces =
        records.stream().filter(one -> one.field(IMAGE_TYPE).equals("FACE")).toList();
    if (faces.isEmpty()) {
      String others =
          records.isEmpty() ? "" : ", only tattoos, scars, marks or other parts of the body";
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The " + KIND + " holds no face record" + others + ".");
    }
    NistRecord face =
        faces.stream()
            .filter(one -> one.field(POSE).equals("F"))
            .findFirst()
            .orElse(faces.getFirst());
    StoredPicture picture = face.picture();
    return faces.size() == 1
        ? picture
        : picture.noting(
            "Read face record " + (faces.indexOf(face) + 1) + " of " + faces.size() + ".");
  }

  private StoredPicture picture() {
    if (field(COMPRESSION).startsWith("WSQ")) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The face record is compressed as WSQ, which is meant for fingerprints. Export it as JPEG or PNG.");
    }
    if (image.length == 0) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The face record holds no picture, or only refers to one. Use the picture's own file.");
    }
    StoredPicture stored =
        field(COMPRESSION).equals("NONE")
            ? StoredPicture.of(uncompressed())
            : StillFile.pictures(image).getFirst().get();
    return stored.isStretched()
        ? stored
        : stored.withDensity(number(DENSITY_ACROSS), number(DENSITY_DOWN));
  }

  /**
   * Grey or three colours, of one byte or two. Some systems store colours pixel by pixel, others as
   * planes.
   */
  private RawImage uncompressed() {
    int width = number(WIDTH);
    int height = number(HEIGHT);
    int count = SizeLimit.PIXELS.check(width, height);
    if (count == 0
        || image.length % count != 0
        || !List.of(1, 2, 3, 6).contains(image.length / count)) {
      throw ReadErrors.damaged(KIND);
    }
    int bytes = image.length / count % 2 == 0 ? 2 : 1;
    int samples = image.length / bytes;
    IntUnaryOperator sample =
        i -> bytes == 1 ? image[i] & 255 : (image[2 * i] & 255) << 8 | (image[2 * i + 1] & 255);
    // A picture changes least from one row to the next where its rows are taken at their true
    // length.
    boolean interleaved =
        samples > count && change(sample, samples, 3 * width) <= change(sample, samples, width);
    int stride = interleaved ? 3 : 1;
    int next = samples == count ? 0 : interleaved ? 1 : count;
    int white = bytes == 1 ? 255 : 65535;
    var greys = new GreyConversion(width, height, white);
    for (int at = 0; at < count * stride; at += stride) {
      int first = sample.applyAsInt(at);
      int second = sample.applyAsInt(at + next);
      int third = sample.applyAsInt(at + 2 * next);
      if (next > 0 && field(COLOUR_SPACE).endsWith("YCC")) {
        double blue = second - (white + 1) / 2.0;
        double red = third - (white + 1) / 2.0;
        greys.add(
            Math.clamp(Math.round(first + 1.402 * red), 0, white),
            Math.clamp(Math.round(first - 0.344136 * blue - 0.714136 * red), 0, white),
            Math.clamp(Math.round(first + 1.772 * blue), 0, white));
      } else {
        greys.add(first, second, third);
      }
    }
    return greys.counts();
  }

  private static double change(IntUnaryOperator sample, int samples, int lag) {
    return IntStream.range(lag, samples)
        .map(i -> Math.abs(sample.applyAsInt(i) - sample.applyAsInt(i - lag)))
        .average()
        .orElse(0);
  }

  /** Zero if the field is none. */
  private int number(int field) {
    return field(field).matches("\\d{1,5}") ? Integer.parseInt(field(field)) : 0;
  }

  private String field(int number) {
    return fields.getOrDefault(number, "").strip().toUpperCase(Locale.ROOT);
  }
}
