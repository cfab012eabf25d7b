package tragus.ui.preparation;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Raster;
import tragus.core.sample.Source;
import tragus.records.searches.Step;
import tragus.samples.Samples;
import tragus.search.Probe;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;

/** A probe's preparation steps while they are being chosen, and the picture that they give. */
final class PreparationModel {
  /** Steps that were added and left doing nothing, which would only clutter the report. */
  private static final List<Step> UNADJUSTED =
      List.of(new Step.Rotate(0), new Step.Levels(0, 1), new Step.Gamma(1));

  final ObservableList<Step> steps;
  final ObjectProperty<@Nullable Raster> picture = new SimpleObjectProperty<>();
  final Job drawing;
  private final Probe probe;

  PreparationModel(Tasks tasks, Probe probe) {
    this.probe = probe;
    drawing = tasks.job();
    steps = FXCollections.observableArrayList(probe.steps());
    steps.subscribe(this::draw);
    draw();
  }

  /** The step that can be adjusted. */
  Optional<Step> last() {
    return steps.isEmpty() ? Optional.empty() : Optional.of(steps.getLast());
  }

  void adjust(Step step) {
    steps.set(steps.size() - 1, step);
  }

  /** Starts a crop just inside the picture's edges. */
  void addCrop() {
    Raster shown = picture.get();
    if (shown != null && !cropping()) {
      int left = shown.width() / 20;
      int top = shown.height() / 20;
      steps.add(new Step.Crop(left, top, shown.width() - 2 * left, shown.height() - 2 * top));
    }
  }

  /**
   * Moves the crop's top left or bottom right corner, as far as the picture and the other allow.
   */
  void moveCorner(boolean topLeft, double column, double row) {
    Raster shown = picture.get();
    if (shown != null && last().orElse(null) instanceof Step.Crop crop) {
      int right = crop.left() + crop.width();
      int bottom = crop.top() + crop.height();
      int x =
          Math.clamp(
              Math.round(column),
              topLeft ? 0 : crop.left() + 1,
              topLeft ? right - 1 : Math.max(right, shown.width()));
      int y =
          Math.clamp(
              Math.round(row),
              topLeft ? 0 : crop.top() + 1,
              topLeft ? bottom - 1 : Math.max(bottom, shown.height()));
      adjust(
          topLeft
              ? new Step.Crop(x, y, right - x, bottom - y)
              : new Step.Crop(crop.left(), crop.top(), x - crop.left(), y - crop.top()));
    }
  }

  /** Hands over the prepared probe once its steps are seen to replay. */
  void apply(Consumer<Probe> prepared) {
    List<Step> chosen = steps.stream().filter(step -> !UNADJUSTED.contains(step)).toList();
    // Eyes that were placed stay where they are only if no pixel has moved.
    Source source =
        moves(chosen).equals(moves(probe.steps()))
            ? probe.source()
            : probe.source().withLandmarks(null);
    drawing.load(
        () -> Samples.open(source, chosen),
        _ -> prepared.accept(probe.withSource(source).withSteps(chosen)));
  }

  private boolean cropping() {
    return last().orElse(null) instanceof Step.Crop;
  }

  /** A crop that is being adjusted is drawn as a frame on the picture before it. */
  private void draw() {
    List<Step> applied = List.copyOf(steps.subList(0, steps.size() - (cropping() ? 1 : 0)));
    drawing.follow(() -> Samples.open(probe.source(), applied).raster(), picture::set);
  }

  private static List<Step> moves(List<Step> steps) {
    return steps.stream().filter(Step::moves).toList();
  }
}
