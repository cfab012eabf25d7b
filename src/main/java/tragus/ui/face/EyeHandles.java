package tragus.ui.face;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.ui.landmarks.LandmarkHandles;

/** A handle on each eye. */
final class EyeHandles implements LandmarkHandles {
  @Override
  public List<Point2D> of(Landmarks landmarks, double pitch) {
    Eyes eyes = (Eyes) landmarks;
    return List.of(
        new Point2D(eyes.leftX(), eyes.leftY()), new Point2D(eyes.rightX(), eyes.rightY()));
  }

  @Override
  public Landmarks moved(Landmarks landmarks, int handle, Point2D to, Point2D inside) {
    List<Point2D> before = of(landmarks, 1);
    return handle == 0 ? eyes(inside, before.get(1)) : eyes(before.get(0), inside);
  }

  @Override
  public Optional<Landmarks> placedBy(List<Point2D> clicks, Side side) {
    return clicks.size() < 2
        ? Optional.empty()
        : Optional.of(eyes(clicks.get(0), clicks.get(1)).inImageOrder());
  }

  @Override
  public String request(int clicksSoFar) {
    return clicksSoFar == 0 ? "Click the middle of each eye" : "Now click the other eye";
  }

  @Override
  public String advice() {
    return "Drag either eye to correct it.";
  }

  @Override
  public String whenNothingIsFound(Modality modality) {
    return modality == Modality.THERMAL
        ? "In a thermal image, you place the eyes: click each in the picture."
        : "No face was found. If there is one, click each eye in the picture.";
  }

  @Override
  public Landmarks onSide(Landmarks landmarks, Side side) {
    return landmarks;
  }

  @Override
  public Rectangle2D outline(Landmarks landmarks, double pitch) {
    List<Point2D> eyes = of(landmarks, pitch);
    Point2D middle = eyes.get(0).midpoint(eyes.get(1));
    double span = eyes.get(0).distance(eyes.get(1));
    return new Rectangle2D(middle.getX() - span, middle.getY() - span, 2 * span, 2.6 * span);
  }

  @Override
  public boolean startsOnOutline() {
    return false;
  }

  private static Eyes eyes(Point2D left, Point2D right) {
    return new Eyes(left.getX(), left.getY(), right.getX(), right.getY());
  }
}
