package tragus.report.pdf;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Sets rows of text in columns as wide as their content needs, over as many pages as it takes. */
final class TableLayout {
  private static final Pattern FIGURE = Pattern.compile("|–|[-+−]?\\d[\\d.,± ]*(%| m?s| mm)?");
  private static final double PAD_X = 4.5;
  private static final double PAD_Y = 2.6;
  private static final double LEADING = TextStyle.CELL.leading();

  /** A row up to this high moves whole to the next page; a higher one is cut between its lines. */
  private static final double KEPT_WHOLE = 160;

  private final PdfPages pages;
  private final PageCursor cursor;
  private final List<String> headings;
  private final List<List<String>> rows;
  private final int columns;
  private final double[] widths;
  private final boolean[] figures;

  /** With no headings, the table is a list of labels and values. */
  TableLayout(PdfPages pages, PageCursor cursor, List<String> headings, List<List<String>> rows) {
    this.pages = pages;
    this.cursor = cursor;
    this.headings = headings;
    this.rows = rows;
    columns = headings.isEmpty() ? 2 : headings.size();
    widths = widths();
    figures = new boolean[columns];
    for (int column = 1; column < columns && !headings.isEmpty(); column++) {
      int at = column;
      figures[column] = rows.stream().allMatch(row -> FIGURE.matcher(row.get(at)).matches());
    }
  }

  void draw() {
    double firstRow = rows.isEmpty() ? 0 : keptWhole(lineCount(wrapped(rows.getFirst(), false)));
    double above = headings.isEmpty() ? 0 : keptWhole(lineCount(wrapped(headings, true)));
    cursor.need(Math.max(5 * LEADING, above + firstRow));
    drawHeadings();
    for (List<String> row : rows) {
      List<List<String>> cells = wrapped(row, false);
      int lines = lineCount(cells);
      keepRoom(keptWhole(lines));
      cursor.take(PAD_Y);
      for (int line = 0; line < lines; line++) {
        keepRoom(LEADING);
        drawLine(cells, line, false);
      }
      double bottom = cursor.take(PAD_Y) + PAD_Y;
      pages.rule(
          PageCursor.LEFT, bottom, PageCursor.LEFT + PageCursor.WIDTH, bottom, TextStyle.RULE, 0.4);
    }
  }

  private static double keptWhole(int lines) {
    return Math.min(KEPT_WHOLE, lines * LEADING + 2 * PAD_Y);
  }

  private void keepRoom(double height) {
    if (cursor.need(height)) {
      drawHeadings();
    }
  }

  private void drawHeadings() {
    if (headings.isEmpty()) {
      return;
    }
    List<List<String>> cells = wrapped(headings, true);
    int lines = lineCount(cells);
    pages.box(
        PageCursor.LEFT,
        cursor.take(PAD_Y),
        PageCursor.WIDTH,
        lines * LEADING + 2 * PAD_Y,
        TextStyle.TINT);
    for (int line = 0; line < lines; line++) {
      drawLine(cells, line, true);
    }
    cursor.take(PAD_Y);
  }

  private void drawLine(List<List<String>> cells, int line, boolean heading) {
    double top = cursor.take(LEADING);
    double left = PageCursor.LEFT;
    for (int column = 0; column < columns; column++) {
      if (line < cells.get(column).size()) {
        String text = cells.get(column).get(line);
        TextStyle style = style(column, heading);
        double indent =
            figures[column] ? widths[column] - PAD_X - pages.lineWidth(text, style) : PAD_X;
        pages.set(text, style, left + indent, top);
      }
      left += widths[column];
    }
  }

  private List<List<String>> wrapped(List<String> row, boolean heading) {
    return IntStream.range(0, columns)
        .mapToObj(c -> pages.lines(row.get(c), style(c, heading), widths[c] - 2 * PAD_X))
        .toList();
  }

  private static int lineCount(List<List<String>> cells) {
    return cells.stream().mapToInt(List::size).max().orElse(1);
  }

  private TextStyle style(int column, boolean heading) {
    if (heading) {
      return TextStyle.CELL_HEADING;
    }
    return headings.isEmpty() && column == 0 ? TextStyle.CELL_LABEL : TextStyle.CELL;
  }

  /** Narrow columns get all that they need, and the wide ones share the rest equally. */
  private double[] widths() {
    if (headings.isEmpty()) {
      double labels = Math.clamp(needed(0), 120, 0.4 * PageCursor.WIDTH);
      return new double[] {labels, PageCursor.WIDTH - labels};
    }
    double[] needed = IntStream.range(0, columns).mapToDouble(this::needed).toArray();
    double spare = PageCursor.WIDTH - Arrays.stream(needed).sum();
    if (spare >= 0) {
      return withRoomForHeadings(needed, spare);
    }
    double[] rising = Arrays.stream(needed).sorted().toArray();
    double left = PageCursor.WIDTH;
    int narrow = 0;
    while (narrow < columns - 1 && rising[narrow] <= left / (columns - narrow)) {
      left -= rising[narrow++];
    }
    double share = left / (columns - narrow);
    return Arrays.stream(needed).map(width -> Math.min(width, share)).toArray();
  }

  /** Spare room first unwraps the headings, and is then spread evenly. */
  private double[] withRoomForHeadings(double[] needed, double spare) {
    double[] wanted = new double[columns];
    Arrays.setAll(
        wanted, c -> Math.max(0, widest(headings.get(c), TextStyle.CELL_HEADING) - needed[c]));
    double all = Arrays.stream(wanted).sum();
    double granted = all > spare ? spare / all : 1;
    double left = spare - granted * all;
    // A label with one text beside it reads badly across half a page.
    double first = columns == 2 ? Math.min(left / 2, 40) : left / columns;
    double others = (left - first) / Math.max(1, columns - 1);
    return IntStream.range(0, columns)
        .mapToDouble(c -> needed[c] + granted * wanted[c] + (c == 0 ? first : others))
        .toArray();
  }

  /** The width at which no cell wraps, and the heading only between words. */
  private double needed(int column) {
    String words = headings.isEmpty() ? "" : headings.get(column).replaceAll(" (?!\\d+$)", "\n");
    return rows.stream()
        .mapToDouble(row -> widest(row.get(column), TextStyle.CELL))
        .reduce(widest(words, TextStyle.CELL_HEADING), Math::max);
  }

  private double widest(String text, TextStyle style) {
    return pages.lines(text, style, PageCursor.WIDTH).stream()
            .mapToDouble(line -> pages.lineWidth(line, style))
            .reduce(0, Math::max)
        + 2 * PAD_X;
  }
}
