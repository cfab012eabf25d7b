package tragus.io.image;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;

/** Reads a PNG file, and checks the sums that ImageIO passes over. */
final class PngFile {
  private static final int END = 0x49454e44;

  private PngFile() {}

  static RawImage picture(byte[] file) {
    ByteBuffer chunks = ByteBuffer.wrap(file);
    int type = 0;
    for (int at = 8; type != END; ) {
      int length = at <= file.length - 12 ? chunks.getInt(at) : -1;
      if (length < 0 || length > file.length - 12 - at) {
        throw ReadErrors.cutOff();
      }
      type = chunks.getInt(at + 4);
      var sum = new CRC32();
      sum.update(file, at + 4, length + 4);
      // A chunk whose name starts in lower case holds no pixels, and editors do leave those wrong.
      if (Character.isUpperCase(type >>> 24)
          && (int) sum.getValue() != chunks.getInt(at + 8 + length)) {
        throw ReadErrors.damaged("PNG image");
      }
      at += length + 12;
    }
    return Decoder.run(FileFormat.PNG, file, reader -> GreyConversion.of(reader.read(0)));
  }
}
