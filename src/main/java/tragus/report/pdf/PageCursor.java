package tragus.report.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The place on an A4 page where the next thing goes. */
final class PageCursor {
  static final double PAGE_WIDTH = 595.28;
  static final double PAGE_HEIGHT = 841.89;
  static final double LEFT = 50;
  static final double WIDTH = PAGE_WIDTH - 2 * LEFT;
  static final double TOP = 66;
  static final double BOTTOM = PAGE_HEIGHT - 66;

  private final PdfPages pages;
  private final List<Strip> waiting = new ArrayList<>();
  private double y = TOP;

  /** With nothing to draw, it is a gap. */
  private record Strip(double height, @Nullable DoubleConsumer drawAtTop) {}

  PageCursor(PdfPages pages) {
    this.pages = pages;
  }

  /** Holds a strip back, such as a heading's line, until the page of the next thing is known. */
  void keepWithNext(double height, DoubleConsumer drawAtTop) {
    waiting.add(new Strip(height, drawAtTop));
  }

  /** Turns the page unless this much fits or the page is still empty, and says whether it did. */
  boolean keepRoom(double height) {
    double held = waiting.stream().mapToDouble(Strip::height).sum();
    if (y + held + height <= BOTTOM || y == TOP) {
      return false;
    }
    pages.addPage();
    y = TOP;
    return true;
  }

  /** The same for a thing that is about to be drawn. */
  boolean need(double height) {
    boolean turned = keepRoom(height);
    List<Strip> strips = List.copyOf(waiting);
    waiting.clear();
    for (Strip strip : strips) {
      if (strip.drawAtTop == null) {
        gap(strip.height);
      } else {
        keepRoom(strip.height);
        strip.drawAtTop.accept(take(strip.height));
      }
    }
    return keepRoom(height) || turned;
  }

  /** Takes a strip of the current page, and gives its top. */
  double take(double height) {
    if (!waiting.isEmpty()) {
      need(height);
    }
    double top = y;
    y += height;
    return top;
  }

  /** Space between things, which the top of a page does not need. */
  void gap(double height) {
    if (waiting.isEmpty()) {
      y += y == TOP ? 0 : height;
    } else {
      waiting.add(new Strip(height, null));
    }
  }
}
