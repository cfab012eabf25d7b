package tragus.report.chart;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.records.cases.Mark;
import tragus.records.cases.Mark.Place;
import tragus.report.pdf.VectorGraphics;

/** Draws an examiner's marks on one picture, the same on the screen and in the report. */
public final class MarkDrawing {
  private static final int INK = 0xffffe14d;
  private static final int CHOSEN = 0xff22e0ff;
  private static final int HALO = 0xff14181d;
  private static final int LONGEST_SHOWN = 24;

  private final VectorGraphics pen;
  private final UnaryOperator<Place> onSheet;

  /** The height of a number. All else is sized by it. */
  private final double size;

  private int ink = INK;

  /** No tag reaches beyond it. */
  private final double rightEdge;

  public MarkDrawing(
      VectorGraphics pen, UnaryOperator<Place> onSheet, double size, double rightEdge) {
    this.rightEdge = rightEdge;
    this.pen = pen;
    this.onSheet = onSheet;
    this.size = size;
  }

  /** A mark that is still being placed is drawn as far as it has got. */
  public void draw(Mark mark, boolean onCandidate, int number, boolean chosen) {
    List<Place> own = mark.on(onCandidate);
    if (own.isEmpty()) {
      return;
    }
    ink = chosen ? CHOSEN : INK;
    List<Place> places = own.stream().map(onSheet).toList();
    Place first = places.getFirst();
    switch (mark.kind()) {
      case PAIR, LABEL -> ring(first);
      case ARROW -> arrow(first, places.getLast());
      case OUTLINE -> stroke(mark.isWhole() ? closed(places) : places);
      case DETAIL -> first = square(own.getFirst(), Mark.reach(own));
    }
    if (chosen || !mark.isWhole()) {
      places.forEach(this::ring);
    }
    String words =
        mark.kind() != Mark.Kind.LABEL
            ? ""
            : mark.label().length() > LONGEST_SHOWN
                ? " " + mark.label().substring(0, LONGEST_SHOWN) + "…"
                : " " + mark.label();
    // An arrow's number stands at its tail, away from what it points to.
    boolean left = mark.kind() == Mark.Kind.ARROW && places.getLast().x() > first.x();
    tag((number + words).strip(), first, left);
  }

  /** Open in the middle, so that what it marks stays visible. */
  private void ring(Place at) {
    stroke(
        IntStream.rangeClosed(0, 20)
            .mapToObj(
                i ->
                    new Place(
                        at.x() + 0.4 * size * Math.cos(i * Math.PI / 10),
                        at.y() + 0.4 * size * Math.sin(i * Math.PI / 10)))
            .toList());
  }

  private void arrow(Place tail, Place head) {
    double back = Math.atan2(tail.y() - head.y(), tail.x() - head.x());
    List<Place> barbs =
        DoubleStream.of(back - 0.45, back + 0.45)
            .mapToObj(
                angle ->
                    new Place(
                        head.x() + 0.8 * size * Math.cos(angle),
                        head.y() + 0.8 * size * Math.sin(angle)))
            .toList();
    stroke(
        tail.equals(head)
            ? List.of(tail)
            : List.of(tail, head, barbs.getFirst(), head, barbs.getLast()));
  }

  /** Square to the sheet, as its enlargement is. Returns its top right corner. */
  private Place square(Place middle, double reach) {
    Place at = onSheet.apply(middle);
    Place beside = onSheet.apply(new Place(middle.x() + reach, middle.y()));
    double half = Math.hypot(beside.x() - at.x(), beside.y() - at.y());
    List<Place> corners =
        List.of(
            new Place(at.x() + half, at.y() - half),
            new Place(at.x() + half, at.y() + half),
            new Place(at.x() - half, at.y() + half),
            new Place(at.x() - half, at.y() - half));
    stroke(closed(corners));
    return corners.getFirst();
  }

  private void tag(String text, Place beside, boolean left) {
    double width = pen.width(text, size) + 0.5 * size;
    double x =
        left || beside.x() + 0.4 * size + width > rightEdge
            ? beside.x() - 0.4 * size - width
            : beside.x() + 0.4 * size;
    pen.box(x, beside.y() - 1.65 * size, width, 1.25 * size, HALO);
    pen.text(text, x + 0.25 * size, beside.y() - 0.66 * size, size, ink);
  }

  private void stroke(List<Place> places) {
    double[] x = places.stream().mapToDouble(Place::x).toArray();
    double[] y = places.stream().mapToDouble(Place::y).toArray();
    pen.line(x, y, HALO, 0.26 * size);
    pen.line(x, y, ink, 0.13 * size);
  }

  private static List<Place> closed(List<Place> places) {
    return Stream.concat(places.stream(), Stream.of(places.getFirst())).toList();
  }
}
