package tragus.ui.preparation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Source;
import tragus.recognition.installed.Methods;
import tragus.records.searches.Step;
import tragus.samples.Samples;
import tragus.search.Probe;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.vision.Picture;

/**
 * A probe's preparation steps while they are being chosen, and the pictures before and after one of
 * them.
 */
final class PreparationModel {
  /** Steps that were added and left doing nothing, which would only clutter the report. */
  private static final List<Step> UNADJUSTED =
      List.of(new Step.Rotate(0), new Step.Levels(0, 1), new Step.Gamma(1), new Step.Aspect(1));

  /** What goes into the selected step, and what comes out of the last. */
  record BeforeAndAfter(Picture before, Picture after) {}

  final ObservableList<Step> steps;

  /** The place of the step that is being adjusted, or −1. */
  final IntegerProperty selected = new SimpleIntegerProperty();

  final ObjectProperty<@Nullable BeforeAndAfter> pictures = new SimpleObjectProperty<>();
  final Job drawing;
  private final Probe probe;

  /** Kept while a slider moves, since the steps up to it give the same picture each time. */
  private final AtomicReference<Map.@Nullable Entry<List<Step>, Picture>> earlier =
      new AtomicReference<>();

  PreparationModel(Tasks tasks, Probe probe) {
    this.probe = probe;
    drawing = tasks.job();
    steps = FXCollections.observableArrayList(probe.steps());
    selected.set(steps.size() - 1);
    steps.subscribe(this::draw);
    selected.subscribe(_ -> draw());
  }

  Optional<Step> step() {
    int place = selected.get();
    return place < 0 || place >= steps.size() ? Optional.empty() : Optional.of(steps.get(place));
  }

  void add(Step step) {
    steps.add(step);
    selected.set(steps.size() - 1);
  }

  void adjust(Step step) {
    steps.set(selected.get(), step);
  }

  void remove(int place) {
    selected.set(-1);
    steps.remove(place);
    selected.set(Math.min(place, steps.size() - 1));
  }

  /** Starts a crop just inside the picture's edges. */
  void addCrop() {
    BeforeAndAfter shown = pictures.get();
    if (shown != null && !drawing.busy().get()) {
      int left = shown.after.width() / 20;
      int top = shown.after.height() / 20;
      add(new Step.Crop(left, top, shown.after.width() - 2 * left, shown.after.height() - 2 * top));
    }
  }

  /**
   * Moves the crop's top left or bottom right corner, as far as the picture and the other allow.
   */
  void moveCorner(boolean topLeft, double column, double row) {
    BeforeAndAfter shown = pictures.get();
    if (shown != null && step().orElse(null) instanceof Step.Crop crop) {
      int right = crop.left() + crop.width();
      int bottom = crop.top() + crop.height();
      int x =
          Math.clamp(
              Math.round(column),
              topLeft ? 0 : crop.left() + 1,
              topLeft ? right - 1 : Math.max(right, shown.before.width()));
      int y =
          Math.clamp(
              Math.round(row),
              topLeft ? 0 : crop.top() + 1,
              topLeft ? bottom - 1 : Math.max(bottom, shown.before.height()));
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

  private void draw() {
    List<Step> all = List.copyOf(steps);
    // A frame is no change to a picture: it is the picture.
    int first =
        step().filter(step -> !(step instanceof Step.Frame)).isPresent()
            ? selected.get()
            : all.size();
    drawing.follow(
        () -> {
          Picture before = after(all.subList(0, first));
          List<Step> rest = all.subList(first, all.size());
          return new BeforeAndAfter(
              before,
              Methods.views(probe.source().modality())
                  .further(before, rest)
                  .orElseGet(() -> Samples.whole(probe.source(), all)));
        },
        pictures::set);
  }

  private Picture after(List<Step> some) {
    Map.Entry<List<Step>, Picture> known = earlier.get();
    if (known == null || !known.getKey().equals(some)) {
      known = Map.entry(some, Samples.whole(probe.source(), some));
      earlier.set(known);
    }
    return known.getValue();
  }

  private static List<Step> moves(List<Step> steps) {
    return steps.stream().filter(Step::moves).toList();
  }
}
