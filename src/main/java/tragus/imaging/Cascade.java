package tragus.imaging;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bytedeco.javacpp.Loader;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfInt;
import org.opencv.core.MatOfRect;
import org.opencv.core.Rect;
import org.opencv.core.Size;
import org.opencv.objdetect.CascadeClassifier;
import tragus.core.Problem;
import tragus.core.Raster;

/** The Viola-Jones detectors that come with OpenCV. Any thread may use them. */
public enum Cascade {
  FACE("frontalface_alt2"),
  EYE("eye");

  /** A square that a detector accepted, by its centre. */
  public record Hit(double x, double y, double size, int votes) {}

  private final String file;

  @SuppressWarnings("ImmutableEnumChecker") // A classifier serves one thread at a time.
  private final Queue<CascadeClassifier> idle = new ConcurrentLinkedQueue<>();

  Cascade(String name) {
    file = "haarcascade_" + name + ".xml";
  }

  /** The places, between two sizes in pixels, where several windows agree. */
  public List<Hit> find(Raster image, int smallest, int largest) {
    try (var mats = new Mats()) {
      Mat bytes = mats.empty();
      mats.of(image).convertTo(bytes, CvType.CV_8U, 255);
      var boxes = mats.own(new MatOfRect());
      var votes = mats.own(new MatOfInt());
      CascadeClassifier classifier = Objects.requireNonNullElseGet(idle.poll(), this::load);
      classifier.detectMultiScale2(
          bytes,
          boxes,
          votes,
          1.12,
          1,
          0,
          new Size(smallest, smallest),
          new Size(largest, largest));
      idle.add(classifier);
      var hits = new ArrayList<Hit>();
      Rect[] found = boxes.toArray();
      for (int i = 0; i < found.length; i++) {
        Rect box = found[i];
        double half = (box.width - 1) / 2.0;
        hits.add(new Hit(box.x + half, box.y + half, box.width, (int) votes.get(i, 0)[0]));
      }
      return hits;
    }
  }

  private CascadeClassifier load() {
    String folder = "/org/bytedeco/opencv/" + Loader.getPlatform() + "/share/opencv4/haarcascades/";
    try {
      return new CascadeClassifier(Loader.cacheResource(Cascade.class, folder + file).getPath());
    } catch (IOException e) {
      throw Problem.cannot("unpack " + file, e);
    }
  }
}
