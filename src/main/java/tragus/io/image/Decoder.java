package tragus.io.image;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import tragus.core.Problem;
import tragus.io.Format;
import tragus.io.Limit;
import tragus.io.Refusals;

/**
 * Runs one of ImageIO's readers. They are used in place of OpenCV's because they tell an image's
 * size before taking memory, and report damage to the caller instead of printing it.
 */
final class Decoder {
  /** Warnings after which a reader fills in the rest of the picture and returns it. */
  private static final Pattern DATA_LOST =
      Pattern.compile(
          "(?i)premature|truncated|bad huffman|instead of RST|inconsistent progression");

  private Decoder() {}

  /** Takes what is wanted from a reader whose first image is within the limit. */
  @FunctionalInterface
  interface Reading<T> {
    T from(ImageReader reader) throws IOException;
  }

  static <T> T run(Format format, byte[] file, Reading<T> reading) {
    String kind = format + " image";
    ImageReader reader = readerOf(format);
    boolean[] lost = {false};
    reader.addIIOReadWarningListener((_, warning) -> lost[0] |= DATA_LOST.matcher(warning).find());
    try (var in = new ByteArrayImageInputStream(file)) {
      reader.setInput(in, false, true);
      Limit.PIXELS.check(reader.getWidth(0), reader.getHeight(0));
      T result = reading.from(reader);
      if (lost[0]) {
        throw Refusals.damaged(kind);
      }
      return result;
    } catch (Problem problem) {
      throw problem;
    } catch (IOException | RuntimeException e) {
      if (e.getCause() instanceof OutOfMemoryError tooLarge) {
        throw tooLarge;
      }
      if (String.valueOf(e.getMessage()).matches("(?is).*(unsupported|not supported|unknown).*")) {
        throw Refusals.rare(kind);
      }
      throw Refusals.damaged(kind, e);
    } finally {
      reader.dispose();
    }
  }

  /** TwelveMonkeys reads more kinds of TIFF than the JDK does. */
  private static ImageReader readerOf(Format format) {
    List<ImageReader> readers = new ArrayList<>();
    ImageIO.getImageReadersByFormatName(format.name()).forEachRemaining(readers::add);
    boolean jdk = format != Format.TIFF;
    return readers.stream()
        .filter(reader -> reader.getClass().getModule().equals(ImageIO.class.getModule()) == jdk)
        .findFirst()
        .orElseThrow();
  }
}
