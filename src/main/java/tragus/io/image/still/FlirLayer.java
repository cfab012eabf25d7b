package tragus.io.image.still;

import com.drew.imaging.jpeg.JpegSegmentType;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import tragus.core.sample.Raster;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;

/**
 * The sensor's counts, which a FLIR camera keeps beside its false-colour JPEG: an "FFF" file of
 * indexed records, cut into APP1 segments.
 */
final class FlirLayer {
  private static final String KIND = "FLIR raw layer";
  private static final int SEGMENT_HEADER = 8;
  private static final int INDEX_ENTRY = 32;
  private static final int RECORD_HEADER = 32;
  private static final short RAW_DATA = 1;

  private FlirLayer() {}

  static Optional<RawImage> of(JpegFile jpeg) {
    var joined = new ByteArrayOutputStream();
    for (byte[] segment : jpeg.segments().getSegments(JpegSegmentType.APP1)) {
      if (segment.length > SEGMENT_HEADER
          && new String(segment, 0, 5, StandardCharsets.ISO_8859_1).equals("FLIR\0")) {
        joined.write(segment, SEGMENT_HEADER, segment.length - SEGMENT_HEADER);
      }
    }
    return joined.size() == 0 ? Optional.empty() : in(ByteBuffer.wrap(joined.toByteArray()));
  }

  private static Optional<RawImage> in(ByteBuffer fff) {
    try {
      // The version, from 100 to 199, shows the byte order.
      if (fff.getInt(0x14) / 100 != 1) {
        fff.order(ByteOrder.LITTLE_ENDIAN);
      }
      for (int i = 0; i < fff.getInt(0x1c); i++) {
        int entry = fff.getInt(0x18) + i * INDEX_ENTRY;
        if (fff.getShort(entry) == RAW_DATA) {
          Raster counts = counts(fff.slice(fff.getInt(entry + 12), fff.getInt(entry + 16)));
          return Optional.of(new RawImage(counts, Double.NaN, false, null));
        }
      }
      return Optional.empty();
    } catch (IndexOutOfBoundsException e) {
      throw ReadErrors.damaged(KIND, e);
    }
  }

  private static Raster counts(ByteBuffer record) {
    // A record starts with a 2 in its own byte order.
    record.order(record.get(0) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    int width = record.getChar(2);
    int height = record.getChar(4);
    byte[] pixels = new byte[Math.max(0, record.limit() - RECORD_HEADER)];
    record.get(RECORD_HEADER, pixels);
    if (FileFormat.of(pixels) == FileFormat.PNG) {
      // Most cameras fill this PNG with its bytes the wrong way round, and a few do not.
      Raster stored = PngFile.picture(pixels).raster();
      Raster swapped = stored.map(count -> Character.reverseBytes((char) count));
      return roughness(swapped) < roughness(stored) ? swapped : stored;
    }
    if (pixels.length == 0 || pixels.length != 2L * width * height) {
      throw ReadErrors.damaged(KIND);
    }
    return Raster.of(width, height, (x, y) -> record.getChar(RECORD_HEADER + 2 * (y * width + x)));
  }

  private static double roughness(Raster counts) {
    float[] values = counts.values();
    double sum = 0;
    for (int i = 1; i < values.length; i++) {
      sum += Math.abs(values[i] - values[i - 1]);
    }
    return sum;
  }
}
