package tragus.ui.landmarks;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.ui.viewer.OverlayGraphics;

/** How one method's landmarks are drawn, clicked and dragged. A pitch is millimetres a pixel. */
public interface LandmarkHandles {
  List<Point2D> of(Landmarks landmarks, double pitch);

  /**
   * With one handle dragged to a point, of which {@code inside} is the nearest within the picture.
   */
  Landmarks moved(Landmarks landmarks, int handle, Point2D to, Point2D inside);

  /** The landmarks that these clicks place; empty until there are enough. */
  Optional<Landmarks> placedBy(List<Point2D> clicks, Side side);

  /** The same for a head that is seen from the side, if that takes other clicks. */
  default Optional<LandmarkHandles> inProfile() {
    return Optional.empty();
  }

  /** What to click next. */
  String request(int clicksSoFar);

  /** How to correct them. */
  String advice();

  /** What to do when nothing was located. */
  String whenNothingIsFound(Modality modality);

  Landmarks onSide(Landmarks landmarks, Side side);

  /** What they belong to, such as a face, which can be clicked to choose it. */
  Rectangle2D outline(Landmarks landmarks, double pitch);

  /** Whether a viewer starts on that outline, since the rest of the capture is of little use. */
  boolean startsOnOutline();

  /** Draws whatever belongs between the handles. */
  default void paint(Landmarks landmarks, List<Point2D> handles, OverlayGraphics graphics) {}
}
