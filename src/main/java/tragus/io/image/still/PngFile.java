package tragus.io.image.still;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;

/** Reads a PNG file, and checks the sums that ImageIO passes over. */
final class PngFile {
  private static final int SIGNATURE = 8;

  /** A chunk's length, name and checksum. */
  private static final int FRAME = 12;

  private static final byte[] END = HexFormat.of().parseHex("0000000049454e44ae426082");

  private PngFile() {}

  static StoredPicture described(byte[] file) {
    byte[] sound = sound(file);
    return StoredPicture.described(decoded(sound), sound);
  }

  static RawImage picture(byte[] file) {
    return decoded(sound(file));
  }

  private static RawImage decoded(byte[] file) {
    return Decoder.run(FileFormat.PNG, file, 0, reader -> GreyConversion.of(reader.read(0)));
  }

  /**
   * The chunks that bear on the picture, and an end. If pixels are missing, the decoder finds that.
   */
  private static byte[] sound(byte[] file) {
    ByteBuffer chunks = ByteBuffer.wrap(file);
    var kept = new ByteArrayOutputStream(file.length + END.length);
    kept.write(file, 0, Math.min(SIGNATURE, file.length));
    boolean pixels = false;
    for (int at = SIGNATURE; at <= file.length - FRAME; ) {
      int length = chunks.getInt(at);
      String name = new String(file, at + 4, 4, StandardCharsets.ISO_8859_1);
      if (name.equals("IEND")
          || (pixels && !name.equals("IDAT") && length > file.length - FRAME - at)) {
        break;
      }
      if (length < 0 || length > file.length - FRAME - at) {
        throw ReadErrors.cutOff();
      }
      var sum = new CRC32();
      sum.update(file, at + 4, length + 4);
      // A chunk whose name starts in lower case holds no pixels, and editors do leave those wrong.
      boolean critical = Character.isUpperCase(name.charAt(0));
      if (critical && (int) sum.getValue() != chunks.getInt(at + 8 + length)) {
        throw ReadErrors.damaged("PNG image");
      }
      if (critical || List.of("tRNS", "pHYs", "eXIf").contains(name)) {
        kept.write(file, at, length + FRAME);
      }
      pixels |= name.equals("IDAT");
      at += length + FRAME;
    }
    if (!pixels) {
      throw ReadErrors.cutOff();
    }
    kept.writeBytes(END);
    return kept.toByteArray();
  }
}
