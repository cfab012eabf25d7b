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
  void draw(Sheets sheets, int page) {
    double right = Flow.LEFT + Flow.WIDTH;
    double head = Flow.TOP - 16;
    String mark = first(sheets.lines(stamp, Style.WARNING, Flow.WIDTH * 0.6));
    double markWidth = sheets.lineWidth(mark, Style.WARNING);
    sheets.set(mark, Style.WARNING, right - markWidth, head - 16);
    String title = first(sheets.lines(heading, Style.NOTE, Flow.WIDTH - markWidth - 24));
    sheets.set(title, Style.NOTE, Flow.LEFT, head - 15);
    sheets.rule(Flow.LEFT, head, right, head, Style.RULE, 0.6);

    double foot = Flow.BOTTOM + 14;
    sheets.rule(Flow.LEFT, foot, right, foot, Style.RULE, 0.6);
    String number = "Page " + (page + 1) + " of " + sheets.count();
    double top = foot + 5;
    for (String line : sheets.lines(footer, Style.CELL_HEADING, Flow.WIDTH - 70)) {
      sheets.set(line, Style.CELL_HEADING, Flow.LEFT, top);
      top += Style.CELL_HEADING.leading();
    }
    sheets.set(number, Style.NOTE, right - sheets.lineWidth(number, Style.NOTE), foot + 5);
  }

  private static String first(List<String> lines) {
    return lines.getFirst() + (lines.size() > 1 ? " …" : "");
  }
}
