package tragus.demo.synthetic.ear;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.SeededRandom;
import tragus.demo.synthetic.canvas.Traits;
import tragus.io.SyntheticMark;

/** Range scans of the ears of invented people. */
public final class SyntheticEars {
  /** How much of the difference between people also lies between two scans of one. */
  private static final double CHANGE = 0.45;

  /** The capture in which an ear has changed so much that the tuned preset misses some people. */
  public static final int HARD_CAPTURE = 100;

  private static final double HARD_CHANGE = 0.95;

  private SyntheticEars() {}

  /** A 640 by 480 scan of the side of a head, with the ear's true place. */
  public static Sample.Ear scan(int person, int capture, Side side) {
    long visit = 2L * capture + (side == Side.LEFT ? 0 : 1);
    HeadProfile head = HeadProfile.of(Traits.of("profile", person, visit, CHANGE));
    double change = capture == HARD_CAPTURE ? HARD_CHANGE : CHANGE;
    Layer ear = Auricle.of(Traits.of("auricle", person, visit, change));
    return new SimulatedScanner(head, ear, new SeededRandom("scanner", person, visit)).scan(side);
  }

  /** The scan as the bytes of an {@code .abs.gz} file that carries the {@link SyntheticMark}. */
  public static byte[] absGz(RangeScan scan) {
    var text = new StringBuilder(1 << 23);
    text.append(scan.height()).append(" rows\n").append(scan.width()).append(" columns\n");
    text.append("pixels (flag X Y Z):\n");
    for (float z : scan.z().values()) {
      text.append(Float.isNaN(z) ? "0 " : "1 ");
    }
    for (Raster plane : List.of(scan.x(), scan.y(), scan.z())) {
      text.append('\n');
      for (float value : plane.values()) {
        append(text, value);
      }
    }
    return SyntheticMark.onGzip(gzip(text.append('\n').toString()));
  }

  /** Hundredths of a millimetre, since a formatter would take a second for each scan. */
  private static void append(StringBuilder text, float value) {
    if (Float.isNaN(value)) {
      text.append("-999999 ");
      return;
    }
    int hundredths = Math.round(Math.abs(value) * 100);
    text.append(value < 0 ? "-" : "").append(hundredths / 100).append('.');
    text.append(hundredths / 10 % 10).append(hundredths % 10).append(' ');
  }

  private static byte[] gzip(String text) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new FastGzip(bytes)) {
      out.write(text.getBytes(StandardCharsets.US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static final class FastGzip extends GZIPOutputStream {
    FastGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
