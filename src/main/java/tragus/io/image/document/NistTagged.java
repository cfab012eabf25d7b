package tragus.io.image.document;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tragus.io.ReadErrors;

/** The traditional form of an ANSI/NIST-ITL transaction: records of tagged fields. */
final class NistTagged {
  private static final String KIND = NistRecord.KIND;
  private static final int LENGTH = 1;
  private static final int CONTENTS = 3;
  private static final int DATA = 999;

  private static final byte FILE_SEPARATOR = 0x1c;
  private static final byte GROUP_SEPARATOR = 0x1d;

  private NistTagged() {}

  static List<NistRecord> type10Records(byte[] file) {
    try {
      return read(file);
    } catch (IndexOutOfBoundsException | NumberFormatException e) {
      throw ReadErrors.damaged(KIND, e);
    }
  }

  /** The first record lists the types of the others, and each gives its own length. */
  private static List<NistRecord> read(byte[] file) {
    List<NistRecord> records = new ArrayList<>();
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
        records.add(new NistRecord(fields, Arrays.copyOfRange(file, data, at - 1)));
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
