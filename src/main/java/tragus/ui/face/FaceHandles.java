package tragus.ui.face;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.ui.landmarks.LandmarkHandles;

/**
 * A handle on each eye, and on the nose and the corners of the mouth where those are known.
 *
 * @param profile whether clicks place a head that is seen from the side
 */
record FaceHandles(boolean profile) implements LandmarkHandles {
  private static final List<String> PROFILE_CLICKS =
      List.of(
          "Click the eye that can be seen",
          "Now the tip of the nose",
          "Now the corner of the mouth");

  @Override
  public List<Point2D> of(Landmarks landmarks, double pitch) {
    double[] xy = coordinates((FaceLandmarks) landmarks);
    return IntStream.range(0, xy.length / 2)
        .mapToObj(i -> new Point2D(xy[2 * i], xy[2 * i + 1]))
        .toList();
  }

  @Override
  public Landmarks moved(Landmarks landmarks, int handle, Point2D to, Point2D inside) {
    double[] xy = coordinates((FaceLandmarks) landmarks);
    xy[2 * handle] = inside.getX();
    xy[2 * handle + 1] = inside.getY();
    return landmarks instanceof FivePoints
        ? FivePoints.of(xy)
        : new Eyes(xy[0], xy[1], xy[2], xy[3]);
  }

  @Override
  public Optional<Landmarks> placedBy(List<Point2D> clicks, Side side) {
    if (clicks.size() < (profile ? PROFILE_CLICKS.size() : 2)) {
      return Optional.empty();
    }
    double[] xy =
        clicks.stream()
            .flatMapToDouble(click -> DoubleStream.of(click.getX(), click.getY()))
            .toArray();
    return Optional.of(
        profile
            ? FivePoints.ofProfile(xy[0], xy[1], xy[2], xy[3], xy[4], xy[5])
            : new Eyes(xy[0], xy[1], xy[2], xy[3]).inImageOrder());
  }

  @Override
  public Optional<LandmarkHandles> inProfile() {
    return Optional.of(new FaceHandles(true));
  }

  @Override
  public String request(int clicksSoFar) {
    if (profile) {
      return PROFILE_CLICKS.get(clicksSoFar);
    }
    return clicksSoFar == 0 ? "Click the middle of each eye" : "Now click the other eye";
  }

  @Override
  public String advice() {
    return "Drag a ring to correct it.";
  }

  @Override
  public String whenNothingIsFound(Modality modality) {
    return modality == Modality.THERMAL
        ? "No head stands out in this thermal image. Click each eye in the picture."
        : "No face was found. If there is one, click each eye in the picture, or choose Profile.";
  }

  @Override
  public Landmarks onSide(Landmarks landmarks, Side side) {
    return landmarks;
  }

  @Override
  public Rectangle2D outline(Landmarks landmarks, double pitch) {
    List<Point2D> eyes = of(((FaceLandmarks) landmarks).frame(), pitch);
    Point2D middle = eyes.get(0).midpoint(eyes.get(1));
    double span = eyes.get(0).distance(eyes.get(1));
    return new Rectangle2D(middle.getX() - span, middle.getY() - span, 2 * span, 2.6 * span);
  }

  @Override
  public boolean startsOnOutline() {
    return false;
  }

  private static double[] coordinates(FaceLandmarks face) {
    Eyes eyes = face.eyes();
    return face instanceof FivePoints five
        ? five.coordinates()
        : new double[] {eyes.leftX(), eyes.leftY(), eyes.rightX(), eyes.rightY()};
  }
}
