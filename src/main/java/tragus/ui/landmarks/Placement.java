package tragus.ui.landmarks;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.recognition.installed.Methods;
import tragus.samples.Samples;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;

/** The landmarks of one capture while a person places them, and the matcher's crop that follows. */
public final class Placement {

  private final ObjectProperty<@Nullable DisplayedCapture> depicted = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Landmarks> landmarks = new SimpleObjectProperty<>();
  private final ObjectProperty<List<Point2D>> clicks = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<@Nullable MatcherInput> seen = new SimpleObjectProperty<>();
  private final ObjectProperty<Side> side = new SimpleObjectProperty<>(Side.LEFT);
  private final BooleanProperty profile = new SimpleBooleanProperty();
  private final ObservableValue<Preset> preset;
  private final Job cropping;
  private final ObservableValue<String> request =
      Bindings.createStringBinding(this::nextStep, depicted, landmarks, clicks, profile);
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
          DisplayedCapture shown = depicted.get();
          Landmarks placed = landmarks.get();
          if (shown != null
              && placed != null
              && !shown.viewer().handles().onSide(placed, now).equals(placed)) {
            landmarks.set(shown.viewer().handles().onSide(placed, now));
          }
        });
  }

  /** Starts on another capture, in which {@code located} were found. */
  public void show(
      @Nullable DisplayedCapture shown, List<Landmarks> located, @Nullable Landmarks placed) {
    found = located;
    clear();
    depicted.set(shown);
    landmarks.set(placed);
  }

  /** None before the landmarks are placed. */
  public List<Point2D> handles() {
    DisplayedCapture shown = depicted.get();
    Landmarks placed = landmarks.get();
    return shown == null || placed == null
        ? List.of()
        : shown.viewer().handles().of(placed, shown.pitch());
  }

  void move(int handle, Point2D to) {
    DisplayedCapture shown = depicted.get();
    Landmarks placed = landmarks.get();
    if (shown != null && placed != null) {
      landmarks.set(shown.viewer().handles().moved(placed, handle, to, inside(to)));
    }
  }

  /** Places what is not yet placed, or picks another of the faces that were found. */
  void click(Point2D point) {
    DisplayedCapture shown = depicted.get();
    if (shown == null || !inside(point).equals(point)) {
      return;
    }
    if (landmarks.get() != null) {
      others().stream()
          .filter(other -> outline(other).contains(point))
          .findFirst()
          .ifPresent(landmarks::set);
      return;
    }
    List<Point2D> all = Stream.concat(clicks.get().stream(), Stream.of(point)).toList();
    try {
      Optional<Landmarks> placed = placing(shown).placedBy(all, side.get());
      clicks.set(placed.isPresent() ? List.of() : all);
      placed.ifPresent(landmarks::set);
    } catch (Problem problem) {
      clicks.set(List.of());
      cropping.problem().set(problem.getMessage());
    }
  }

  private LandmarkHandles placing(DisplayedCapture shown) {
    LandmarkHandles usual = shown.viewer().handles();
    return profile.get() ? usual.inProfile().orElse(usual) : usual;
  }

  /** Takes the landmarks away, so that the next clicks place them. */
  public void clear() {
    clicks.set(List.of());
    landmarks.set(null);
    profile.set(false);
  }

  /** The same, for a head that is seen from the side. */
  void clearForProfile() {
    clear();
    profile.set(true);
  }

  ReadOnlyBooleanProperty profile() {
    return profile;
  }

  /** The faces that were found, other than the one being worked on. */
  List<Landmarks> others() {
    DisplayedCapture shown = depicted.get();
    Landmarks current = landmarks.get();
    return shown == null || current == null
        ? List.of()
        : found.stream()
            .filter(other -> Methods.locator(shown.capture().modality()).distinct(other, current))
            .toList();
  }

  Rectangle2D outline(Landmarks of) {
    DisplayedCapture shown = Objects.requireNonNull(depicted.get());
    return shown.viewer().handles().outline(of, shown.pitch());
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

  /** The part of the capture that a viewer starts on; null for all of it. */
  @Nullable Rectangle2D home() {
    DisplayedCapture shown = depicted.get();
    return shown == null || found.isEmpty() || !shown.viewer().handles().startsOnOutline()
        ? null
        : outline(found.getFirst());
  }

  private String nextStep() {
    DisplayedCapture shown = depicted.get();
    if (shown == null) {
      return "";
    }
    if (landmarks.get() != null) {
      return others().isEmpty() ? "" : "Click an outlined face to use it instead";
    }
    return placing(shown).request(clicks.get().size());
  }

  /** Those made so far, while more are needed to place the landmarks. */
  ReadOnlyObjectProperty<List<Point2D>> clicks() {
    return clicks;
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
    Optional.ofNullable(placed.side()).ifPresent(side::set);
    Preset chosen = preset.getValue();
    cropping.follow(
        () -> MatcherInput.of(shown.viewer(), Samples.at(shown.capture(), placed), chosen),
        seen::set);
  }
}
