package tragus.io.image.still;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;
import tragus.io.ReadErrors;

/**
 * Rewrites a JPEG as no more than its pixels need. Video recorders leave out the usual Huffman
 * tables and the end marker, and editors leave broken colour profiles, though every pixel is there.
 */
final class JpegScans {
  private static final int PROGRESSIVE = 0xc2;
  private static final int HUFFMAN_TABLES = 0xc4;
  private static final int END = 0xd9;
  private static final int SCAN = 0xda;
  private static final int COLOUR_PROFILE = 0xe2;
  private static final int COEFFICIENTS = 64;

  private final byte[] file;
  private final ByteArrayOutputStream plain;

  /** Of a progressive picture, each component's coefficients whose last bit has not come yet. */
  private final Map<Byte, BitSet> awaited = new HashMap<>();

  private boolean hasTables;

  private JpegScans(byte[] file) {
    this.file = file;
    plain = new ByteArrayOutputStream(file.length + 512);
  }

  static byte[] plain(byte[] file) {
    var scans = new JpegScans(file);
    try {
      scans.copy();
    } catch (IndexOutOfBoundsException e) {
      throw ReadErrors.damaged("JPEG image", e);
    }
    return scans.plain.toByteArray();
  }

  private void copy() {
    plain.write(file, 0, 2);
    int at = nextMarker(2);
    while (at < file.length && (file[at + 1] & 255) != END) {
      at = copySegment(at);
    }
    // A progressive picture that stops between two scans looks whole, but is blurred.
    if (at == file.length && awaited.values().stream().anyMatch(left -> !left.isEmpty())) {
      throw ReadErrors.damaged("JPEG image");
    }
    plain.write(0xff);
    plain.write(END);
  }

  /** Returns where the next marker stands. */
  private int copySegment(int at) {
    int marker = file[at + 1] & 255;
    int end = at + 2 + ByteBuffer.wrap(file).getChar(at + 2);
    int next = nextMarker(end);
    hasTables |= marker == HUFFMAN_TABLES;
    if (marker == PROGRESSIVE) {
      for (int component = 0; component < file[at + 9]; component++) {
        awaited
            .computeIfAbsent(file[at + 10 + 3 * component], _ -> new BitSet())
            .set(0, COEFFICIENTS);
      }
    } else if (marker == SCAN) {
      addUsualTables();
      for (int component = 0; component < file[at + 4] && (file[end - 1] & 15) == 0; component++) {
        awaited
            .getOrDefault(file[at + 5 + 2 * component], new BitSet())
            .clear(file[end - 3], file[end - 2] + 1);
      }
    }
    if (marker != COLOUR_PROFILE) {
      plain.write(file, at, (marker == SCAN ? Math.max(end, next) : end) - at);
    }
    return next;
  }

  /** Passes over coded data with its restart markers, and over padding. */
  private int nextMarker(int from) {
    for (int at = from; at < file.length - 1; at++) {
      if (file[at] == (byte) 0xff) {
        int marker = file[at + 1] & 255;
        if (marker != 0 && marker != 0xff && (marker < 0xd0 || marker > 0xd7)) {
          return at;
        }
      }
    }
    return file.length;
  }

  private void addUsualTables() {
    if (!hasTables) {
      addTable(0x00, JPEGHuffmanTable.StdDCLuminance);
      addTable(0x10, JPEGHuffmanTable.StdACLuminance);
      addTable(0x01, JPEGHuffmanTable.StdDCChrominance);
      addTable(0x11, JPEGHuffmanTable.StdACChrominance);
      hasTables = true;
    }
  }

  private void addTable(int place, JPEGHuffmanTable table) {
    short[] lengths = Arrays.copyOf(table.getLengths(), 16);
    short[] values = table.getValues();
    int length = 3 + lengths.length + values.length;
    IntStream.of(0xff, HUFFMAN_TABLES, length >> 8, length, place).forEach(plain::write);
    for (short[] part : List.of(lengths, values)) {
      for (short value : part) {
        plain.write(value);
      }
    }
  }
}
