package tragus.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import tragus.core.Problem;

/** The comment in a generated file's header, which stays with it wherever it is copied. */
public final class SyntheticMark {
  private static final String TEXT = "Tragus synthetic sample: an invented person";
  private static final int GZIP_HEADER = 10;
  private static final int GZIP_FLAGS = 3;
  private static final byte GZIP_HAS_COMMENT = 0x10;

  /** The start marker and the JFIF segment, which must come first. */
  private static final int JPEG_HEADER = 20;

  private static final short JPEG_COMMENT = (short) 0xfffe;

  private SyntheticMark() {}

  /** Whether the generator made this file. Only its first bytes are read. */
  public static boolean isOn(Path file) {
    try (var in = Files.newInputStream(file)) {
      return new String(in.readNBytes(128), ISO_8859_1).contains(TEXT);
    } catch (IOException e) {
      throw Problem.cannot("read the file", e);
    }
  }

  public static byte[] onGzip(byte[] gzip) {
    byte[] marked = inserted(gzip, GZIP_HEADER, (TEXT + '\0').getBytes(ISO_8859_1));
    marked[GZIP_FLAGS] |= GZIP_HAS_COMMENT;
    return marked;
  }

  public static byte[] onJpeg(byte[] jpeg) {
    var comment = ByteBuffer.allocate(4 + TEXT.length());
    comment
        .putShort(JPEG_COMMENT)
        .putShort((short) (2 + TEXT.length()))
        .put(TEXT.getBytes(ISO_8859_1));
    return inserted(jpeg, JPEG_HEADER, comment.array());
  }

  private static byte[] inserted(byte[] file, int place, byte[] part) {
    return ByteBuffer.allocate(file.length + part.length)
        .put(file, 0, place)
        .put(part)
        .put(file, place, file.length - place)
        .array();
  }
}
