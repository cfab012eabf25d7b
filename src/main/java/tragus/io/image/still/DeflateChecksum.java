package tragus.io.image.still;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;

/** The checksum of deflated pixels, which the TIFF and PDF libraries never look at. */
public final class DeflateChecksum {
  /** Four samples of 64 bits and a predictor's byte. */
  private static final int MOST_BYTES_A_PIXEL = 33;

  private DeflateChecksum() {}

  /** Throws unless the stream runs to its end with the right checksum. */
  public static void check(InputStream deflated, long pixels) throws IOException {
    try (var in = new InflaterInputStream(deflated)) {
      byte[] ignored = new byte[8192];
      long left = MOST_BYTES_A_PIXEL * pixels + ignored.length;
      for (int read = 0; read >= 0; read = in.read(ignored)) {
        left -= read;
        if (left < 0) {
          throw new IOException("More data than pixels");
        }
      }
    }
  }
}
