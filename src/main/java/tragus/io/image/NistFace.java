package tragus.io.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tragus.core.Problem;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;

/**
 * A type-10 record of an ANSI/NIST-ITL transaction. The type also carries scars, marks and tattoos,
 * which must never be taken for a face.
 */
record NistFace(Map<Integer, String> fields, byte[] image) {
  private static final String KIND = "ANSI/NIST file";

  private static final int LENGTH = 1;
  private static final int CONTENTS = 3;
  private static final int IMAGE_TYPE = 3;
  private static final int WIDTH = 6;
  private static final int HEIGHT = 7;
  private static final int COMPRESSION = 11;
  private static final int POSE = 20;
  private static final int DATA = 999;

  private static final byte FILE_SEPARATOR = 0x1c;
  private static final byte GROUP_SEPARATOR = 0x1d;

  /** The frontal face, or else the first. */
  static NistFace of(byte[] file, List<String> notes) {
    List<NistFace> records;
    try {
      records = type10Records(file);
    } catch (IndexOutOfBoundsException | NumberFormatException e) {
      throw ReadErrors.damaged(KIND, e);
    }
    List<NistFace> faces =
        records.stream().filter(r -> r.field(IMAGE_TYPE).equals("FACE")).toList();
    if (faces.isEmpty()) {
      String others =
          records.isEmpty() ? "" : ", only tattoos, scars, marks or other parts of the body";
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The " + KIND + " holds no face record" + others + ".");
    }
    NistFace face =
        faces.stream().filter(f -> f.field(POSE).equals("F")).findFirst().orElse(faces.getFirst());
    if (faces.size() > 1) {
      notes.add("Read face record " + (faces.indexOf(face) + 1) + " of " + faces.size() + ".");
    }
    return face;
  }

  boolean isCompressed() {
    return !field(COMPRESSION).equals("NONE");
  }

  /** The pixels of a record that is not compressed: a byte of grey each, or three of RGB. */
  RawImage pixels() {
    if (!(field(WIDTH) + " " + field(HEIGHT)).matches("[1-9]\\d{0,4} [1-9]\\d{0,4}")) {
      throw ReadErrors.damaged(KIND);
    }
    int width = Integer.parseInt(field(WIDTH));
    int height = Integer.parseInt(field(HEIGHT));
    int count = SizeLimit.PIXELS.check(width, height);
    if (image.length != count && image.length != 3 * count) {
      throw ReadErrors.damaged(KIND);
    }
    int step = image.length == count ? 0 : 1;
    var greys = new GreyConversion(width, height, 255);
    for (int at = 0; at < image.length; at += 1 + 2 * step) {
      greys.add(image[at] & 255, image[at + step] & 255, image[at + 2 * step] & 255);
    }
    return greys.counts();
  }

  private String field(int number) {
    return fields.getOrDefault(number, "").strip().toUpperCase(Locale.ROOT);
  }

  /** The first record lists the types of the others, and each gives its own length. */
  private static List<NistFace> type10Records(byte[] file) {
    List<NistFace> records = new ArrayList<>();
    Map<Integer, String> first = new HashMap<>();
    readFields(file, 0, first);
    String[] contents = first.getOrDefault(CONTENTS, "").split("\u001e", -1);
    int at = Integer.parseInt(first.getOrDefault(LENGTH, ""));
    for (int i = 1; i < contents.length; i++) {
      int type = Integer.parseInt(contents[i].split("\u001f", -1)[0]);
      Map<Integer, String> fields = new HashMap<>();
      // The old fingerprint and signature types are binary throughout.
      boolean binary = type >= 3 && type <= 8;
      int data = binary ? at : readFields(file, at, fields);
      int length =
          binary
              ? ByteBuffer.wrap(file).getInt(at)
              : Integer.parseInt(fields.getOrDefault(LENGTH, ""));
      if (length <= data - at || length > file.length - at) {
        throw ReadErrors.damaged(KIND);
      }
      at += length;
      if (type == 10) {
        records.add(new NistFace(fields, Arrays.copyOfRange(file, data, at - 1)));
      }
    }
    return records;
  }

  /**
   * Reads fields such as {@code 10.003:FACE}, and returns where the image or the record ends them.
   */
  private static int readFields(byte[] file, int start, Map<Integer, String> fields) {
    for (int at = start; ; at++) {
      int tagStart = at;
      while (file[at] != ':') {
        at++;
      }
      var tag = new String(file, tagStart, at - tagStart, StandardCharsets.ISO_8859_1);
      int number = Integer.parseInt(tag.substring(tag.indexOf('.') + 1));
      int valueStart = ++at;
      // In the two text records, 999 is a field like any other.
      if (number == DATA && !tag.startsWith("1.") && !tag.startsWith("2.")) {
        return at;
      }
      while (file[at] != GROUP_SEPARATOR && file[at] != FILE_SEPARATOR) {
        at++;
      }
      fields.put(
          number, new String(file, valueStart, at - valueStart, StandardCharsets.ISO_8859_1));
      if (file[at] == FILE_SEPARATOR) {
        return at;
      }
    }
  }
}
