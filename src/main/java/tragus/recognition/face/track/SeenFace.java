package tragus.recognition.face.track;

import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.numeric.Floats;
import tragus.recognition.face.align.FaceAlignment;
import tragus.recognition.face.pose.FrameQuality;
import tragus.recognition.method.Track;
import tragus.vision.Filters;

/**
 * What the tracker keeps of a face in one frame, once the frame itself is gone.
 *
 * @param look the inner face with a margin, small and with its shading taken out
 */
public record SeenFace(
    Track.Sighting sighting, FaceLandmarks place, FrameQuality quality, Raster look) {
  private static final FaceAlignment WITH_MARGIN =
      new FaceAlignment(48, 52, new Eyes(15.5, 18, 31.5, 18));
  private static final int WIDTH = 32;
  private static final int HEIGHT = 36;

  /** One step across, down, larger and clockwise, in fitting one look to another. */
  private static final double[] STEPS = {0.6, 0.6, 0.04, 0.04};

  private static final int MOST_STEPS = 5;

  public static SeenFace of(Track.Sighting sighting, Sample.Face face) {
    Raster inner =
        WITH_MARGIN.cut(face.image(), WITH_MARGIN.placement(face.landmarks().frame(), null));
    Raster look = Filters.gaussian(inner, 1);
    Floats.add(look.values(), -1, Filters.gaussian(inner, 3).values());
    return new SeenFace(sighting, face.landmarks(), FrameQuality.of(face), look);
  }

  double seconds() {
    return sighting.frame().seconds();
  }

  /** How far apart two sightings lie, in sizes of the face, with a change of size counted in. */
  double distanceTo(SeenFace other) {
    Eyes ours = place.eyes();
    Eyes theirs = other.place.eyes();
    double moved =
        Math.hypot(
                ours.leftX() + ours.rightX() - theirs.leftX() - theirs.rightX(),
                ours.leftY() + ours.rightY() - theirs.leftY() - theirs.rightY())
            / 2;
    return moved / place.size() + 4 * Math.abs(Math.log(other.place.size() / place.size()));
  }

  /**
   * Up to 1. Located points jump from frame to frame, so the looks are first fitted to each other.
   */
  public double likenessTo(SeenFace other) {
    double[] fit = new double[STEPS.length];
    float[] ours = inner(fit);
    double best = Floats.correlation(ours, other.inner(fit));
    for (int round = 0; round < MOST_STEPS; round++) {
      for (int move = 0; move < 2 * STEPS.length; move++) {
        double[] tried = fit.clone();
        tried[move / 2] += move % 2 == 0 ? STEPS[move / 2] : -STEPS[move / 2];
        double likeness = Floats.correlation(ours, other.inner(tried));
        if (likeness > best) {
          best = likeness;
          fit = tried;
        }
      }
    }
    return best;
  }

  private float[] inner(double[] fit) {
    return Raster.of(
            WIDTH,
            HEIGHT,
            (column, row) -> {
              double x = column - (WIDTH - 1) / 2.0;
              double y = row - (HEIGHT - 1) / 2.0;
              return look.between(
                  (look.width() - 1) / 2.0 + fit[0] + (1 + fit[2]) * x - fit[3] * y,
                  (look.height() - 1) / 2.0 + fit[1] + (1 + fit[2]) * y + fit[3] * x);
            })
        .values();
  }
}
