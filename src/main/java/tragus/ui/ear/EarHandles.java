package tragus.ui.ear;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.text.TextAlignment;
import tragus.core.sample.EarPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;
import tragus.ui.landmarks.LandmarkHandles;
import tragus.ui.viewer.OverlayGraphics;

/** A handle on the canal that moves the ear, and one above it that turns it. */
final class EarHandles implements LandmarkHandles {
  /** From the canal to about the top of the helix. */
  private static final double TOP_MM = 36;

  private static final double AROUND_MM = 70;

  @Override
  public List<Point2D> of(Landmarks landmarks, double pitch) {
    EarPose pose = (EarPose) landmarks;
    var canal = new Point2D(pose.column(), pose.row());
    double turn = Math.toRadians(pose.degrees());
    return List.of(
        canal, canal.add(TOP_MM / pitch * Math.sin(turn), -TOP_MM / pitch * Math.cos(turn)));
  }

  @Override
  public Landmarks moved(Landmarks landmarks, int handle, Point2D to, Point2D inside) {
    EarPose pose = (EarPose) landmarks;
    return handle == 0
        ? new EarPose(inside.getX(), inside.getY(), pose.degrees(), pose.side())
        : new EarPose(
            pose.column(),
            pose.row(),
            Math.toDegrees(Math.atan2(to.getX() - pose.column(), pose.row() - to.getY())),
            pose.side());
  }

  @Override
  public Optional<Landmarks> placedBy(List<Point2D> clicks, Side side) {
    return Optional.of(new EarPose(clicks.getFirst().getX(), clicks.getFirst().getY(), 0, side));
  }

  @Override
  public String request(int clicksSoFar) {
    return "Click the ear's canal";
  }

  @Override
  public String advice() {
    return "Drag the canal to move the ear, and the upper handle to turn it.";
  }

  @Override
  public String whenNothingIsFound(Modality modality) {
    return "No ear was found. Choose its side below, and click its canal in the scan.";
  }

  @Override
  public Landmarks onSide(Landmarks landmarks, Side side) {
    EarPose pose = (EarPose) landmarks;
    return new EarPose(pose.column(), pose.row(), pose.degrees(), side);
  }

  @Override
  public Rectangle2D outline(Landmarks landmarks, double pitch) {
    EarPose pose = (EarPose) landmarks;
    double reach = AROUND_MM / pitch;
    return new Rectangle2D(pose.column() - reach, pose.row() - reach, 2 * reach, 2 * reach);
  }

  @Override
  public boolean startsOnOutline() {
    return true;
  }

  @Override
  public void paint(Landmarks landmarks, List<Point2D> handles, OverlayGraphics graphics) {
    EarPose pose = (EarPose) landmarks;
    Point2D ring =
        handles.get(1).subtract(handles.get(0)).normalize().multiply(8 / graphics.zoom());
    graphics.line(handles.get(0).add(ring), handles.get(1).subtract(ring), OverlayGraphics.MARK);
    // The words go toward the face, where they hide nothing of the ear.
    var away = pose.side() == Side.LEFT ? TextAlignment.RIGHT : TextAlignment.LEFT;
    graphics.label(handles.get(0), "Canal", away);
    graphics.label(handles.get(1), Math.round(pose.degrees()) + "°", away);
  }
}
