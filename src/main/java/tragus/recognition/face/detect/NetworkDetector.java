package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.core.sample.Eyes;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.recognition.face.align.DrawnFace;
import tragus.recognition.face.align.FaceAlignment;
import tragus.recognition.face.align.SimilarityTransform;
import tragus.vision.Filters;
import tragus.vision.YuNet;
import tragus.vision.YuNet.Detection;

/** Finds faces and their five points with a network of the YuNet family. Safe on any thread. */
public final class NetworkDetector {
  /** The network knows faces of about 10 to 300 pixels, so a picture is shown at several sizes. */
  private static final int[] LONGER_SIDES = {320, 960, 2048};

  private static final double LEAST_SCORE = 0.6;

  /** A second look sees every face upright and at one size, which steadies its points. */
  private static final FaceAlignment CLOSE_UP =
      new FaceAlignment(160, 160, new Eyes(59.5, 66, 99.5, 66));

  /** Points further apart than this share of a face's size are those of another face. */
  private static final double SAME_FACE = 0.6;

  private final YuNet network;
  private final String sha256;

  public NetworkDetector(byte[] onnx) {
    network = new YuNet(onnx);
    sha256 = Sha256.of(onnx);
  }

  public String sha256() {
    return sha256;
  }

  /** The self-check. */
  public void check() {
    Sample.Face face = DrawnFace.sample();
    if (pointsAround(face.image(), face.eyes()).isEmpty()) {
      throw new Problem(
          "The detector failed its self-check: it does not find a plainly drawn face.");
    }
  }

  /** Every face, in no particular order. */
  public List<Detection> detect(Raster image) {
    int longer = Math.max(image.width(), image.height());
    List<Detection> faces = new ArrayList<>();
    int shown = 0;
    for (int side : LONGER_SIDES) {
      // Enlarging helps a tiny picture once; after that it would only cost time.
      int next = shown == 0 ? Math.min(side, 3 * longer) : Math.min(side, longer);
      if (next > 1.5 * shown) {
        shown = next;
        for (Detection rough : detect(image, (double) shown / longer)) {
          if (rough.score() >= LEAST_SCORE - 0.1 && isNew(rough, faces)) {
            closeUp(
                    image,
                    CLOSE_UP.placement(rough.points().eyes(), rough.points()),
                    rough.points().eyes())
                .filter(face -> face.score() >= LEAST_SCORE && isNew(face, faces))
                .ifPresent(faces::add);
          }
        }
      }
    }
    return faces;
  }

  /** The five points of the face that has these eyes, or empty if the network sees none there. */
  public Optional<FivePoints> pointsAround(Raster image, Eyes eyes) {
    return closeUp(image, CLOSE_UP.placement(eyes, null), eyes)
        .filter(face -> face.score() >= LEAST_SCORE)
        // The eyes of a profile lie too close together to give its size.
        .or(() -> detect(image).stream().filter(face -> hasEyes(face, eyes)).findFirst())
        .map(Detection::points);
  }

  private List<Detection> detect(Raster image, double scale) {
    Raster shown =
        Filters.resized(
            image,
            (int) Math.max(1, Math.round(scale * image.width())),
            (int) Math.max(1, Math.round(scale * image.height())));
    double back = 1 / scale;
    var toImage = new SimilarityTransform(back, 0, (back - 1) / 2, (back - 1) / 2);
    return network.detect(shown).stream()
        .filter(face -> face.points().size() >= 1)
        .map(face -> new Detection(toImage.apply(face.points()), face.score()))
        .toList();
  }

  /** The mean of what the network sees in a close-up and in its mirror image. */
  private Optional<Detection> closeUp(Raster image, SimilarityTransform place, Eyes eyes) {
    Raster view = ContrastNormalisation.STRETCHED.of(CLOSE_UP.cut(image, place), 0);
    List<Detection> looks = new ArrayList<>();
    for (boolean mirrored : List.of(false, true)) {
      network.detect(mirrored ? view.mirrored() : view).stream()
          .map(
              face ->
                  new Detection(
                      place.apply(mirrored ? unmirrored(face.points()) : face.points()),
                      face.score()))
          .filter(face -> hasEyes(face, eyes))
          .max(Comparator.comparingDouble(Detection::score))
          .ifPresent(looks::add);
    }
    return looks.stream().reduce(NetworkDetector::mean);
  }

  private static Detection mean(Detection one, Detection other) {
    double[] a = one.points().coordinates();
    double[] b = other.points().coordinates();
    Arrays.setAll(a, i -> (a[i] + b[i]) / 2);
    return new Detection(FivePoints.of(a), (one.score() + other.score()) / 2);
  }

  private static FivePoints unmirrored(FivePoints points) {
    double[] xy = points.coordinates();
    int[] twin = {2, 3, 0, 1, 4, 5, 8, 9, 6, 7};
    return FivePoints.of(
        IntStream.range(0, xy.length)
            .mapToDouble(i -> i % 2 == 0 ? CLOSE_UP.width() - 1 - xy[twin[i]] : xy[twin[i]])
            .toArray());
  }

  private static boolean isNew(Detection face, List<Detection> known) {
    return known.stream().noneMatch(other -> hasEyes(other, face.points().eyes()));
  }

  private static boolean hasEyes(Detection face, Eyes eyes) {
    Eyes own = face.points().eyes();
    return Math.max(
            Math.hypot(own.leftX() - eyes.leftX(), own.leftY() - eyes.leftY()),
            Math.hypot(own.rightX() - eyes.rightX(), own.rightY() - eyes.rightY()))
        < SAME_FACE * face.points().size();
  }
}
