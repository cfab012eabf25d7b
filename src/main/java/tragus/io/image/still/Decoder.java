package tragus.io.image.still;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.opencv.core.CvException;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Range;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.core.Problem;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.vision.Mats;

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

  /** Takes what is wanted from a reader whose image is within the limit. */
  @FunctionalInterface
  interface Extraction<T> {
    T from(ImageReader reader) throws IOException;
  }

  static <T> T run(FileFormat format, byte[] file, int image, Extraction<T> extraction) {
    String kind = format + " image";
    ImageReader reader = readerOf(format);
    boolean[] lost = {false};
    reader.addIIOReadWarningListener((_, warning) -> lost[0] |= DATA_LOST.matcher(warning).find());
    try (var in = new ByteArrayImageInputStream(file)) {
      reader.setInput(in, false, true);
      SizeLimit.PIXELS.check(reader.getWidth(image), reader.getHeight(image));
      T result = extraction.from(reader);
      if (lost[0]) {
        throw ReadErrors.damaged(kind);
      }
      return result;
    } catch (Problem problem) {
      throw problem;
    } catch (IOException | RuntimeException e) {
      if (e.getCause() instanceof OutOfMemoryError tooLarge) {
        throw tooLarge;
      }
      if (String.valueOf(e.getMessage()).matches("(?is).*(unsupported|not supported|unknown).*")) {
        throw ReadErrors.rare(kind);
      }
      throw ReadErrors.damaged(kind, e);
    } finally {
      reader.dispose();
    }
  }

  /** Decodes with OpenCV what ImageIO cannot. The caller has checked the size against the limit. */
  static Mat byOpenCv(Mats mats, byte[] file, int page, String kind) {
    Mat packed = mats.own(new Mat(1, file.length, CvType.CV_8U));
    packed.put(0, 0, file);
    Mat image;
    try {
      image =
          mats.own(
              page == 0
                  ? Imgcodecs.imdecode(packed, Imgcodecs.IMREAD_UNCHANGED)
                  : laterPage(packed, page));
    } catch (CvException _) {
      throw ReadErrors.rare(kind);
    }
    if (image.empty()) {
      throw ReadErrors.rare(kind);
    }
    return image;
  }

  private static Mat laterPage(Mat packed, int page) {
    List<Mat> pages = new ArrayList<>();
    Imgcodecs.imdecodemulti(packed, Imgcodecs.IMREAD_UNCHANGED, pages, new Range(page, page + 1));
    return pages.isEmpty() ? new Mat() : pages.getFirst();
  }

  /** TwelveMonkeys reads more kinds of TIFF than the JDK does. */
  private static ImageReader readerOf(FileFormat format) {
    List<ImageReader> readers = new ArrayList<>();
    ImageIO.getImageReadersByFormatName(format.name()).forEachRemaining(readers::add);
    boolean jdk = format != FileFormat.TIFF;
    return readers.stream()
        .filter(reader -> reader.getClass().getModule().equals(ImageIO.class.getModule()) == jdk)
        .findFirst()
        .orElseThrow();
  }
}
