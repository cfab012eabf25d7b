package tragus.recognition.method;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;

/** What a file holds, before anything is located in it. */
public sealed interface Capture {
  /** What the reader did to the file that a user should know, such as dropping bad points. */
  List<String> notes();

  /** Its greys, or its depth in millimetres. */
  Raster raster();

  /** The sample with these landmarks, or a {@link Problem} if they cannot be right. */
  Sample at(Landmarks landmarks);

  /** An upright grey image, after any preparation. */
  record Image(Modality modality, Raster raster, List<String> notes) implements Capture {
    private static final int LEAST_EYE_DISTANCE = 8;

    Image noting(String note) {
      return new Image(modality, raster, Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    @Override
    public Sample at(Landmarks landmarks) {
      if (!(landmarks instanceof Eyes given)) {
        throw new Problem("A face needs eye positions, not an ear's.");
      }

      Eyes eyes = given.inImageOrder();
      if (!raster.contains(eyes.leftX(), eyes.leftY())
          || !raster.contains(eyes.rightX(), eyes.rightY())) {
        throw new Problem(
            "The given eyes lie outside the image, which is "
                + raster.width()
                + " × "
                + raster.height()
                + " pixels. Give them in pixels of the upright image.");
      }
      if (eyes.distance() < LEAST_EYE_DISTANCE) {
        throw new Problem(
            "The given eyes are less than "
                + LEAST_EYE_DISTANCE
                + " pixels apart. Give them in pixels, or use a larger image.");
      }
      if (isBlankAround(eyes)) {
        throw new Problem("There is no face at the given eyes: the image is blank there.");
      }
      return new Sample.Face(modality, raster, eyes);
    }

    private boolean isBlankAround(Eyes eyes) {
      double step = eyes.distance() / 16;
      Raster around =
          Raster.of(
              32,
              32,
              (c, r) ->
                  raster.between(eyes.leftX() + (c - 8) * step, eyes.leftY() + (r - 8) * step));
      return around.quantile(1) - around.quantile(0) < 1e-4;
    }
  }

  /** A range scan. */
  record Scan(RangeScan scan, List<String> notes) implements Capture {
    @Override
    public Raster raster() {
      return scan.z();
    }

    @Override
    public Sample at(Landmarks landmarks) {
      if (!(landmarks instanceof EarPose pose)) {
        throw new Problem("A range scan needs an ear's position, not eyes.");
      }
      if (!scan.z().contains(pose.column(), pose.row()) || !Double.isFinite(pose.degrees())) {
        throw new Problem(
            "The given ear lies outside the scan, which is "
                + scan.width()
                + " × "
                + scan.height()
                + " pixels.");
      }
      return new Sample.Ear(scan, pose);
    }
  }
}
