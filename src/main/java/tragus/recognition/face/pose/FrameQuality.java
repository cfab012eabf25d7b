package tragus.recognition.face.pose;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.sample.Eyes;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.numeric.Floats;
import tragus.recognition.face.align.FaceAlignment;
import tragus.recognition.face.align.GenericHead;
import tragus.vision.Filters;
import tragus.vision.Gradient;

/**
 * How well a picture shows a face, for choosing among the frames of a video. Each share runs from 0
 * to 1. They order the frames of one person, and say nothing of how likely a search is to succeed.
 */
public record FrameQuality(double size, double sharpness, double frontality) {
  /** More pixels than this between the eyes add little. */
  private static final double AMPLE_SIZE = 48;

  /** The ratio of fine to coarse edges in a face that is blurred away, and in a sharp one. */
  private static final double BLURRED = 1.1;

  private static final double SHARP = 2.8;

  /** The yaw at which a frame is worth 1/e of a frontal one. */
  private static final double TURNED = 50;

  public static FrameQuality of(Sample.Face face) {

    var frame = new FaceAlignment(96, 96, new Eyes(24, 24, 72, 24));
    Raster inner = frame.cut(face.image(), frame.placement(face.eyes(), face.points()));
    double ratio = edges(inner, 0.8) / (edges(inner, 4) + 1e-3);
    HeadPose pose = PoseEstimator.of(face);
    return new FrameQuality(
        Math.min(1, face.landmarks().size() / AMPLE_SIZE),
        Math.clamp((ratio - BLURRED) / (SHARP - BLURRED), 0.01, 1),
        GenericHead.bell(pose.turn() / TURNED));
  }

  /** Higher is better. */
  public double overall() {
    return Math.sqrt(size * sharpness) * frontality;
  }

  /**
   * The numbers of the frames of one track that are worth searching with, the best first.
   * Neighbours show much the same picture, so each comes from its own stretch of the track, and
   * none is less than half as good as the best.
   */
  public static List<Integer> best(List<FrameQuality> track, int atMost) {
    Comparator<Integer> better =
        Comparator.comparingDouble((Integer frame) -> -track.get(frame).overall());
    int stretches = Math.min(track.size(), 2 * atMost);
    double top = track.stream().mapToDouble(FrameQuality::overall).max().orElse(0);
    return IntStream.range(0, stretches)
        .mapToObj(
            stretch ->
                IntStream.range(
                        stretch * track.size() / stretches,
                        (stretch + 1) * track.size() / stretches)
                    .boxed()
                    .min(better)
                    .orElseThrow())
        .filter(frame -> track.get(frame).overall() >= top / 2)
        .sorted(better)
        .limit(atMost)
        .toList();
  }

  private static double edges(Raster image, double sigma) {
    float[] lengths = Gradient.of(Filters.gaussian(image, sigma)).polar().length().values();
    return Math.sqrt(Floats.dot(lengths, lengths));
  }
}
