package tragus.io.image.still;

import com.drew.imaging.jpeg.JpegSegmentType;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tragus.core.sample.Raster;

/**
 * The sensor's counts, which a DJI camera keeps in APP3 segments: 16 bits each, the low byte first.
 */
final class DjiLayer {
  /** The sizes of the sensors, for cameras that enlarge the JPEG. */
  private static final List<JpegFile.Size> SENSORS =
      List.of(
          new JpegFile.Size(640, 512), new JpegFile.Size(1280, 1024), new JpegFile.Size(160, 120));

  private DjiLayer() {}

  static Optional<RawImage> of(JpegFile jpeg) {
    var joined = new ByteArrayOutputStream();
    jpeg.segments().getSegments(JpegSegmentType.APP3).forEach(joined::writeBytes);
    if (joined.size() == 0) {
      return Optional.empty();
    }
    CharBuffer counts =
        ByteBuffer.wrap(joined.toByteArray()).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer();
    return Stream.concat(Stream.of(jpeg.size()), SENSORS.stream())
        .filter(size -> 2L * size.width() * size.height() == joined.size())
        .findFirst()
        .map(
            size ->
                Raster.of(size.width(), size.height(), (x, y) -> counts.get(y * size.width() + x)))
        .map(raster -> new RawImage(raster, Double.NaN, false, null));
  }
}
