package tragus.report.pdf;

/** The place on an A4 page where the next thing goes. */
final class PageCursor {
  static final double PAGE_WIDTH = 595.28;
  static final double PAGE_HEIGHT = 841.89;
  static final double LEFT = 50;
  static final double WIDTH = PAGE_WIDTH - 2 * LEFT;
  static final double TOP = 66;
  static final double BOTTOM = PAGE_HEIGHT - 66;

  private final PdfPages pages;
  private double y = TOP;

  PageCursor(PdfPages pages) {
    this.pages = pages;
  }

  /** Turns the page unless this much fits or the page is still empty, and says whether it did. */
  boolean need(double height) {
    if (y + height <= BOTTOM || y == TOP) {
      return false;
    }
    pages.addPage();
    y = TOP;
    return true;
  }

  /** Takes a strip of the current page, and gives its top. */
  double take(double height) {
    double top = y;
    y += height;
    return top;
  }

  /** Space between things, which the top of a page does not need. */
  void gap(double height) {
    y += y == TOP ? 0 : height;
  }
}
