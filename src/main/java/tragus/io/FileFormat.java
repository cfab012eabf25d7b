package tragus.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import tragus.core.Problem;

/** What a file holds, told from its first bytes: stored evidence has no name to go by. */
public enum FileFormat {
  JPEG("\\xff\\xd8\\xff"),
  PNG("\\x89PNG"),
  TIFF("II[*+]\\x00|MM\\x00[*+]"),
  BMP("BM.{12}[\\x0c-\\x7c]\\x00{3}"),
  GIF("GIF8[79]a"),
  WEBP("RIFF.{4}WEBP"),
  PNM("P[2356]\\s"),
  PDF("\\s*%PDF-"),
  NIST("1\\.0*1:\\d+\\x1d"),
  NIST_XML("\\s*<(?=.*NISTBiometricInformationExchangePackage)"),
  HEIC(".{4}ftyp(hei|hev|mif1|msf1)"),
  AVIF(".{4}ftypavi"),
  JPEG_2000("\\x00{3}\\x0cjP  |\\xff\\x4f\\xff\\x51"),
  ABS("(?i)\\s*\\d+\\s+rows\\s"),
  PLY("ply\\s"),
  PCD("(?m)(#[^\\r\\n]*+[\\r\\n]++){0,12}+(VERSION [.\\d]++\\s++)?FIELDS "),
  GLTF("glTF[\\x01\\x02]\\x00|\\s*\\{.*\"(asset|accessors|bufferViews|meshes|scenes)\"\\s*:"),
  TEXT_STL("(?i)\\s*solid[^\\x00]*?\\s(facet|endsolid)\\s[^\\x00]*$"),
  /** Has no signature, and may even start with "solid": its length tells it. */
  BINARY_STL("(?!)"),
  OBJ("(?m)[^\\x00]*?^[ \\t]*v[ \\t]+[-+.\\dnN]"),
  XYZ(
      "(?m)([^\\x00\\r\\n]*+[\\r\\n]++){0,12}?"
          + "([ \\t\"]*+((?i:[-+.\\de]++|-?nan)[ \\t,;\"]*+){3,24}+[\\r\\n]++){2}"),
  UNKNOWN("");

  private static final int HEAD = 4096;

  @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
  private final Pattern start;

  FileFormat(String start) {
    this.start = Pattern.compile("(?:\\xef\\xbb\\xbf)?(?:" + start + ")", Pattern.DOTALL);
  }

  public boolean isRange() {
    return compareTo(ABS) >= 0 && this != UNKNOWN;
  }

  public static FileFormat of(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new Problem("This is a folder or a device, not a file.");
    }
    long length = SizeLimit.BYTES.check(Files.size(file));
    if (length == 0) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, "The file is empty. Copy it again.");
    }
    try (InputStream in = open(file)) {
      byte[] head = in.readNBytes(HEAD);
      FileFormat format = of(head);
      return (format == UNKNOWN || format.isRange()) && isBinaryStl(head, length, format)
          ? BINARY_STL
          : format;
    }
  }

  public static FileFormat of(byte[] content) {
    var head = new String(content, 0, Math.min(content.length, HEAD), StandardCharsets.ISO_8859_1);
    for (FileFormat format : values()) {
      if (format.start.matcher(head).lookingAt()) {
        return format;
      }
    }
    return UNKNOWN;
  }

  /** The file's content, unpacked if it is gzipped. */
  public static InputStream open(Path file) throws IOException {
    var in = new BufferedInputStream(Files.newInputStream(file));
    try {
      in.mark(2);
      boolean packed = in.read() == 0x1f && in.read() == 0x8b;
      in.reset();
      return packed ? new GZIPInputStream(in, 1 << 16) : in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** By its length, or, if it is packed or cut off, by a first facet with a normal of length 1. */
  private static boolean isBinaryStl(byte[] head, long length, FileFormat otherwise) {
    if (head.length < 134) {
      return false;
    }
    ByteBuffer bytes = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN);
    double normal =
        Math.hypot(Math.hypot(bytes.getFloat(84), bytes.getFloat(88)), bytes.getFloat(92));
    return 84 + 50L * bytes.getInt(80) == length
        || (otherwise == UNKNOWN && bytes.getInt(80) > 0 && Math.abs(normal - 1) < 1e-3);
  }
}
