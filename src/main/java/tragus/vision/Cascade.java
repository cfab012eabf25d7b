package tragus.vision;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bytedeco.javacpp.Loader;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfRect;
import org.opencv.core.Size;
import org.opencv.objdetect.CascadeClassifier;
import tragus.core.Problem;
import tragus.core.sample.Raster;

/** The Viola-Jones detectors that come with OpenCV. Any thread may use them. */
public enum Cascade {
  FACE("frontalface_alt2"),
  /** A head that faces the picture's left. */
  PROFILE("profileface"),

  /** Either eye, in the middle of its window. */
  EYE("eye"),
  /** The eye on the picture's left, under its brow. */
  EYE_AND_BROW("righteye_2splits");

  /**
   * The side of the smallest window, in pixels. Windows are tried at every second pixel of their
   * own scale below twice this size, and at every pixel from there on.
   */
  public static final int SMALLEST = 20;

  /** A square that a detector accepted, by its offset from the middle of the picture. */
  public record Window(double x, double y, double size) {}

  private final String file;

  @SuppressWarnings("ImmutableEnumChecker") // A classifier serves one thread at a time.
  private final Queue<CascadeClassifier> idle = new ConcurrentLinkedQueue<>();

  Cascade(String name) {
    file = "haarcascade_" + name + ".xml";
  }

  /**
   * Every accepted window, ungrouped, of a picture that runs from 0 to 1.
   *
   * @param growth the ratio of one window size to the one before
   */
  public List<Window> windows(Raster image, int smallest, int largest, double growth) {
    try (var mats = new Mats()) {
      Mat bytes = mats.empty();
      mats.of(image).convertTo(bytes, CvType.CV_8U, 255);
      var boxes = mats.own(new MatOfRect());
      CascadeClassifier classifier = Objects.requireNonNullElseGet(idle.poll(), this::load);
      classifier.detectMultiScale(
          bytes, boxes, growth, 0, 0, new Size(smallest, smallest), new Size(largest, largest));
      idle.add(classifier);
      return Arrays.stream(boxes.toArray())
          .map(
              b ->
                  new Window(
                      b.x + (b.width - image.width()) / 2.0,
                      b.y + (b.height - image.height()) / 2.0,
                      b.width))
          .toList();
    }
  }

  private CascadeClassifier load() {
    try {
      Path unpacked = Loader.cacheResource(Cascade.class, "/cascades/" + file).toPath();
      if (OpenCv.canOpen(unpacked)) {
        return read(unpacked);
      }
      Path copy = OpenCv.temporaryFile();
      try {
        return read(Files.write(copy, Files.readAllBytes(unpacked)));
      } finally {
        Files.delete(copy);
      }
    } catch (IOException e) {
      throw Problem.cannot("unpack " + file, e);
    }
  }

  private static CascadeClassifier read(Path file) throws IOException {
    var classifier = new CascadeClassifier(file.toString());
    if (classifier.empty()) {
      throw new IOException("OpenCV cannot read " + file);
    }
    return classifier;
  }
}
