package tragus.ui.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.records.cases.Mark;
import tragus.records.cases.Mark.Kind;
import tragus.records.cases.Mark.Place;

/** The marks of one opinion while they are drawn, with every change open to undoing. */
public final class Markup {
  /** The pictures on show, on which new marks are drawn. */
  public record Sheet(int probe, long image) {
    public boolean has(Mark mark) {
      return mark.probe() == probe && mark.image() == image;
    }
  }

  private final ObjectProperty<List<Mark>> marks;
  private final boolean locked;
  final ObjectProperty<@Nullable Kind> tool = new SimpleObjectProperty<>();

  /** A mark that still lacks points. */
  final ObjectProperty<@Nullable Mark> begun = new SimpleObjectProperty<>();

  /** A place among the marks, or −1. */
  final IntegerProperty selected = new SimpleIntegerProperty(-1);

  final ObservableList<List<Mark>> undone = FXCollections.observableArrayList();
  final ObservableList<List<Mark>> done = FXCollections.observableArrayList();

  /** The line of the checklist to which the next mark belongs. */
  private String component = "";

  public Markup(List<Mark> drawn, boolean locked) {
    marks = new SimpleObjectProperty<>(drawn);
    this.locked = locked;
    tool.subscribe(_ -> begun.set(null));
  }

  public ReadOnlyObjectProperty<List<Mark>> marks() {
    return marks;
  }

  public boolean isLocked() {
    return locked;
  }

  /** The selected mark, or null. */
  public ObservableValue<@Nullable Mark> selection() {
    return Bindings.<@Nullable Mark>createObjectBinding(
        () -> selected.get() < 0 ? null : marks.get().get(selected.get()), selected, marks);
  }

  /** The next mark belongs to this line of the checklist. */
  public void markUp(String line) {
    component = line;
    if (tool.get() == null) {
      tool.set(Kind.PAIR);
    }
  }

  /**
   * Adds a point with the tool in hand, and returns whether there is one.
   *
   * @param reach a detail's half side, and five times the distance within which a click closes an
   *     outline
   */
  boolean click(Sheet sheet, boolean onCandidate, Place place, double reach) {
    Kind kind = tool.get();
    if (kind == null || locked) {
      return false;
    }
    Mark mark = begun.get();
    boolean onBoth = kind == Kind.PAIR || kind == Kind.DETAIL;
    if (mark == null || !sheet.has(mark) || (!onBoth && mark.on(onCandidate).isEmpty())) {
      mark = new Mark(kind, sheet.probe, sheet.image, List.of(), List.of(), "", component);
    }
    List<Place> before = mark.on(onCandidate);
    if (kind == Kind.OUTLINE
        && mark.isWhole()
        && Math.hypot(place.x() - before.getFirst().x(), place.y() - before.getFirst().y())
            < reach / 5) {
      finish();
      return true;
    }
    begun.set(
        mark.placed(
            onCandidate,
            switch (kind) {
              case PAIR, LABEL -> List.of(place);
              case DETAIL -> List.of(place, new Place(place.x() + reach, place.y() + reach));
              case ARROW, OUTLINE -> Stream.concat(before.stream(), Stream.of(place)).toList();
            }));
    if (kind != Kind.OUTLINE) {
      finish();
    }
    return true;
  }

  /** Keeps the mark that was begun, if it has its points. */
  void finish() {
    Mark mark = begun.get();
    if (mark != null && mark.isWhole()) {
      change(Stream.concat(marks.get().stream(), Stream.of(mark)).toList());
      begun.set(null);
      component = "";
      selected.set(marks.get().size() - 1);
    }
  }

  /** Call it before a drag, so that one undoing takes back all of it. */
  void remember() {
    done.add(marks.get());
    undone.clear();
  }

  /** A detail's middle takes its corner along. */
  void move(int number, boolean onCandidate, int point, Place to) {
    Mark mark = marks.get().get(number);
    List<Place> places = new ArrayList<>(mark.on(onCandidate));
    Place from = places.set(point, to);
    if (mark.kind() == Kind.DETAIL && point == 0) {
      places.set(
          1,
          new Place(places.get(1).x() + to.x() - from.x(), places.get(1).y() + to.y() - from.y()));
    }
    marks.set(replaced(number, mark.placed(onCandidate, places)));
  }

  /** Typing is one change for as long as it goes on in one label. */
  void describe(int number, String label, String line, boolean anew) {
    if (anew) {
      remember();
    }
    marks.set(replaced(number, marks.get().get(number).described(label, line)));
  }

  void remove(int number) {
    List<Mark> left = new ArrayList<>(marks.get());
    left.remove(number);
    selected.set(-1);
    change(left);
  }

  void undo() {
    if (begun.get() != null) {
      begun.set(null);
    } else {
      step(done, undone);
    }
  }

  void redo() {
    step(undone, done);
  }

  /** What to do next with the tool in hand, or empty. */
  String request() {
    Mark mark = begun.get();
    return switch (tool.get()) {
      case null -> "";
      case PAIR, DETAIL ->
          mark == null
              ? "Click a feature on either picture"
              : "Click the same feature on the other";
      case ARROW -> mark == null ? "Click where the arrow starts" : "Click what it points to";
      case OUTLINE ->
          mark == null || !mark.isWhole()
              ? "Click round the feature"
              : "Click the first point to close it";
      case LABEL -> "Click where the label belongs";
    };
  }

  private void step(List<List<Mark>> from, List<List<Mark>> to) {
    if (!from.isEmpty()) {
      to.add(marks.get());
      selected.set(-1);
      marks.set(from.removeLast());
    }
  }

  private void change(List<Mark> next) {
    remember();
    marks.set(List.copyOf(next));
  }

  private List<Mark> replaced(int number, Mark mark) {
    List<Mark> all = new ArrayList<>(marks.get());
    all.set(number, mark);
    return List.copyOf(all);
  }
}
