package tragus.report.pdf;

/** A vector drawing that fits itself to the room it is given. */
@FunctionalInterface
public interface Figure {
  void draw(Pen pen, double left, double top, double width, double height);
}
