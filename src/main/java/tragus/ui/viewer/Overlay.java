package tragus.ui.viewer;

import java.util.function.IntPredicate;
import javafx.scene.paint.Color;
import tragus.core.sample.Grid;

/** Something drawn over a picture, in that picture's pixels. */
@FunctionalInterface
public interface Overlay {
  Overlay NONE = _ -> {};

  void paint(OverlayGraphics graphics);

  /** The outlines of the chosen cells. */
  static Overlay cells(Grid grid, IntPredicate chosen, Color line, Color fill) {
    return graphics -> {
      for (int cell = 0; cell < grid.cells(); cell++) {
        if (chosen.test(cell)) {
          graphics.box(
              grid.leftOf(cell) - 0.5,
              grid.topOf(cell) - 0.5,
              grid.size(),
              grid.size(),
              line,
              fill);
        }
      }
    };
  }
}
