package tragus.ui.landmarks;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.EarPose;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;

/** The landmarks of one capture while a person places them, and the matcher's crop that follows. */
public final class Placement {
  /** From the canal to the handle that turns the ear: about the top of the helix. */
  private static final double EAR_TOP_MM = 36;

  private static final double AROUND_EAR_MM = 70;

  private final ObjectProperty<@Nullable DisplayedCapture> depicted = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Landmarks> landmarks = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Point2D> firstEye = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable MatcherInput> seen = new SimpleObjectProperty<>();
  private final ObjectProperty<Side> side = new SimpleObjectProperty<>(Side.LEFT);
  private final ObservableValue<Preset> preset;
  private final Job cropping;
  private final ObservableValue<String> request =
      Bindings.createStringBinding(this::nextStep, depicted, landmarks, firstEye);
  private List<Landmarks> found = List.of();

  public Placement(Tasks tasks, ObservableValue<Preset> preset) {
    this.preset = preset;
    cropping = tasks.job();
    // The crop of an earlier position would be taken for this one's.
    cropping
        .problem()
        .subscribe(
            why -> {
              if (!why.isEmpty()) {
                seen.set(null);
              }
            });
    preset.subscribe((_, _) -> crop());
    landmarks.subscribe((_, _) -> crop());
    side.subscribe(
        now -> {
          if (landmarks.get() instanceof EarPose pose && pose.side() != now) {
            landmarks.set(new EarPose(pose.column(), pose.row(), pose.degrees(), now));
          }
        });
  }

  /** Starts on another capture, in which {@code located} were found. */
  public void show(@Nullable DisplayedCapture shown, List<Landmarks> located, @Nullable Landmarks placed) {
    found = located;
    firstEye.set(null);
    landmarks.set(null);
    depicted.set(shown);
    landmarks.set(placed);
  }

  /**
   * The two handles: both eyes, or the canal and the top of the ear. None before they are placed.
   */
  public List<Point2D> handles() {
    DisplayedCapture shown = depicted.get();
    return switch (landmarks.get()) {
      case Eyes eyes ->
          List.of(
              new Point2D(eyes.leftX(), eyes.leftY()), new Point2D(eyes.rightX(), eyes.rightY()));
      case EarPose pose -> {
        var canal = new Point2D(pose.column(), pose.row());
        double length = EAR_TOP_MM / (shown == null ? 1 : shown.pitch());
        double turn = Math.toRadians(pose.degrees());
        yield List.of(canal, canal.add(length * Math.sin(turn), -length * Math.cos(turn)));
      }
      case null -> List.of();
    };
  }

  void move(int handle, Point2D to) {
    Point2D inside = inside(to);
    switch (landmarks.get()) {
      case Eyes _ ->
          landmarks.set(
              handle == 0 ? eyes(inside, handles().get(1)) : eyes(handles().get(0), inside));
      case EarPose pose when handle == 0 ->
          landmarks.set(new EarPose(inside.getX(), inside.getY(), pose.degrees(), pose.side()));
      case EarPose pose -> {
        double degrees =
            Math.toDegrees(Math.atan2(to.getX() - pose.column(), pose.row() - to.getY()));
        landmarks.set(new EarPose(pose.column(), pose.row(), degrees, pose.side()));
      }
      case null -> {}
    }
  }

  /** Places what is not yet placed, or picks another of the faces that were found. */
  void click(Point2D point) {
    DisplayedCapture shown = depicted.get();
    if (shown == null || !inside(point).equals(point)) {
      return;
    }
    Point2D first = firstEye.get();
    if (landmarks.get() != null) {
      others().stream()
          .filter(eyes -> middle(eyes).distance(point) < 1.3 * eyes.distance())
          .findFirst()
          .ifPresent(landmarks::set);
    } else if (shown.isEar()) {
      landmarks.set(new EarPose(point.getX(), point.getY(), 0, side.get()));
    } else if (first == null) {
      firstEye.set(point);
    } else {
      firstEye.set(null);
      landmarks.set(first.getX() <= point.getX() ? eyes(first, point) : eyes(point, first));
    }
  }

  /** Takes the landmarks away, so that the next clicks place them. */
  public void clear() {
    firstEye.set(null);
    landmarks.set(null);
  }

  /** The faces that were found, other than the one being worked on. */
  List<Eyes> others() {
    Landmarks current = landmarks.get();
    return found.stream()
        .filter(Eyes.class::isInstance)
        .map(Eyes.class::cast)
        .filter(
            face ->
                current instanceof Eyes eyes
                    && middle(face).distance(middle(eyes)) > face.distance())
        .toList();
  }

  public List<Landmarks> found() {
    return found;
  }

  public ObjectProperty<@Nullable Landmarks> landmarks() {
    return landmarks;
  }

  public ObjectProperty<Side> side() {
    return side;
  }

  public ReadOnlyObjectProperty<@Nullable DisplayedCapture> depicted() {
    return depicted;
  }

  public ReadOnlyObjectProperty<@Nullable MatcherInput> seen() {
    return seen;
  }

  /** Its problem says why no crop can be cut at the landmarks. */
  public Job cropping() {
    return cropping;
  }

  /** What the user must do next on the picture, or empty. */
  ObservableValue<String> request() {
    return request;
  }

  /** The part of a scan round the ear that was found; null for a face, or where none was. */
  @Nullable Rectangle2D aroundEar() {
    DisplayedCapture shown = depicted.get();
    if (shown == null || found.isEmpty() || !(found.getFirst() instanceof EarPose pose)) {
      return null;
    }
    double reach = AROUND_EAR_MM / shown.pitch();
    return new Rectangle2D(pose.column() - reach, pose.row() - reach, 2 * reach, 2 * reach);
  }

  private String nextStep() {
    DisplayedCapture shown = depicted.get();
    if (shown == null) {
      return "";
    }
    if (landmarks.get() != null) {
      return others().isEmpty() ? "" : "Click an outlined face to use it instead";
    }
    if (shown.isEar()) {
      return "Click the ear's canal";
    }
    return firstEye.get() == null ? "Click the middle of each eye" : "Now click the other eye";
  }

  ReadOnlyObjectProperty<@Nullable Point2D> firstEye() {
    return firstEye;
  }

  static Point2D middle(Eyes eyes) {
    return new Point2D((eyes.leftX() + eyes.rightX()) / 2, (eyes.leftY() + eyes.rightY()) / 2);
  }

  private static Eyes eyes(Point2D left, Point2D right) {
    return new Eyes(left.getX(), left.getY(), right.getX(), right.getY());
  }

  private Point2D inside(Point2D point) {
    DisplayedCapture shown = depicted.get();
    if (shown == null) {
      return point;
    }
    Raster raster = shown.capture().raster();
    return new Point2D(
        Math.clamp(point.getX(), 0, raster.width() - 1),
        Math.clamp(point.getY(), 0, raster.height() - 1));
  }

  private void crop() {
    DisplayedCapture shown = depicted.get();
    Landmarks placed = landmarks.get();
    if (shown == null || placed == null) {
      cropping.forget();
      seen.set(null);
      return;
    }
    if (placed instanceof EarPose pose) {
      side.set(pose.side());
    }
    Preset chosen = preset.getValue();
    cropping.follow(() -> MatcherInput.of(shown.capture().at(placed), chosen), seen::set);
  }
}
