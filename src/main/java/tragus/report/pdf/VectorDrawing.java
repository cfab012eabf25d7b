package tragus.report.pdf;

/** A vector drawing that fits itself to the room it is given. */
@FunctionalInterface
public interface VectorDrawing {
  void draw(VectorGraphics graphics, double left, double top, double width, double height);
}
