package tragus.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32;
import tragus.core.Destination;
import tragus.store.files.WholeFile;
import tragus.vision.Picture;

/** Pictures written into a user's folder. Each is marked, so that none replaces a user's own. */
public final class PictureFiles {
  private static final String MARK = "tEXtSoftware\0Tragus";

  /** A PNG's signature and header chunk, which must come first. */
  private static final int HEADER = 33;

  private PictureFiles() {}

  /** Call it for every file before writing any. */
  public static Path checked(Destination file) {
    return file.checkedByStart("a picture that Tragus wrote", start -> start.contains(MARK));
  }

  public static void write(Picture picture, Path file) {
    byte[] png = picture.png();
    byte[] chunk = MARK.getBytes(ISO_8859_1);
    var crc = new CRC32();
    crc.update(chunk);
    var marked =
        ByteBuffer.allocate(png.length + chunk.length + 2 * Integer.BYTES)
            .put(png, 0, HEADER)
            .putInt(chunk.length - "tEXt".length())
            .put(chunk)
            .putInt((int) crc.getValue())
            .put(png, HEADER, png.length - HEADER);
    WholeFile.write(file, out -> out.write(marked.array()));
  }
}
