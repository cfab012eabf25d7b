package tragus.report.pdf;

import java.util.List;

/**
 * What every page repeats, beside "Page x of y".
 *
 * @param heading top left, and the title in the file's properties
 * @param stamp top right, in the warning colour; may be empty
 * @param footer up to three lines at the foot
 */
public record Margins(String heading, String stamp, String footer) {
  void draw(PdfPages pages, int page) {
    double right = PageCursor.LEFT + PageCursor.WIDTH;
    double head = PageCursor.TOP - 16;
    String mark = first(pages.lines(stamp, TextStyle.WARNING, PageCursor.WIDTH * 0.6));
    double markWidth = pages.lineWidth(mark, TextStyle.WARNING);
    pages.set(mark, TextStyle.WARNING, right - markWidth, head - 16);
    String title = first(pages.lines(heading, TextStyle.NOTE, PageCursor.WIDTH - markWidth - 24));
    pages.set(title, TextStyle.NOTE, PageCursor.LEFT, head - 15);
    pages.rule(PageCursor.LEFT, head, right, head, TextStyle.RULE, 0.6);

    double foot = PageCursor.BOTTOM + 14;
    pages.rule(PageCursor.LEFT, foot, right, foot, TextStyle.RULE, 0.6);
    String number = "Page " + (page + 1) + " of " + pages.count();
    double top = foot + 5;
    for (String line : pages.lines(footer, TextStyle.CELL_HEADING, PageCursor.WIDTH - 70)) {
      pages.set(line, TextStyle.CELL_HEADING, PageCursor.LEFT, top);
      top += TextStyle.CELL_HEADING.leading();
    }
    pages.set(number, TextStyle.NOTE, right - pages.lineWidth(number, TextStyle.NOTE), foot + 5);
  }

  private static String first(List<String> lines) {
    return lines.getFirst() + (lines.size() > 1 ? " …" : "");
  }
}
