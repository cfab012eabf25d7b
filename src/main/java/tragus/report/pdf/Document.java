package tragus.report.pdf;

import java.nio.file.Path;
import java.util.List;
import java.util.SequencedMap;
import tragus.vision.Picture;

/**
 * A report written from top to bottom. Text is never read as markup. A character that the font
 * lacks is printed as its Unicode number, and the document then ends with a note that says so.
 */
public final class Document {
  private static final double GUTTER = 12;

  /** Room for a heading and the start of what it heads. */
  private static final double KEPT_WITH_HEADING = 95;

  private final Margins margins;
  private final Sheets sheets;
  private final Flow flow;

  public Document(Margins margins) {
    this(margins, List.of());
  }

  /** The fonts are TrueType files, tried in order for a character that the bundled one lacks. */
  public Document(Margins margins, List<Path> fonts) {
    this.margins = margins;
    sheets = new Sheets(margins.heading(), Flow.PAGE_WIDTH, Flow.PAGE_HEIGHT, fonts);
    flow = new Flow(sheets);
  }

  /** A PDF of one figure on a page of its own size, in points. */
  public static byte[] of(String title, Figure figure, double width, double height) {
    var sheet = new Sheets(title, width, height, List.of());
    figure.draw(sheet, 0, 0, width, height);
    return sheet.finish();
  }

  public void title(String title, String subtitle) {
    text(title, Style.TITLE, 0);
    text(subtitle, Style.SUBTITLE, 10);
  }

  public void heading(String text) {
    flow.gap(9);
    flow.need(KEPT_WITH_HEADING);
    text(text, Style.HEADING, 4);
  }

  public void subheading(String text) {
    flow.gap(3);
    flow.need(KEPT_WITH_HEADING - 20);
    text(text, Style.SUBHEADING, 3);
  }

  public void paragraph(String text) {
    text(text, Style.BODY, 6);
  }

  /** Small print. */
  public void note(String text) {
    text(text, Style.NOTE, 6);
  }

  /** Something that the reader must not miss, on a tinted band. */
  public void warning(String text) {
    List<String> lines = sheets.lines(text, Style.WARNING, Flow.WIDTH - 22);
    flow.need(Math.min(lines.size(), 8) * Style.WARNING.leading() + 12);
    band(6, Style.ALERT_TINT, Style.ALERT);
    banded(text, Style.WARNING, Style.ALERT_TINT, Style.ALERT);
    band(6, Style.ALERT_TINT, Style.ALERT);
    flow.gap(8);
  }

  /** The one thing that a page has to say, large, with the sentences that qualify it. */
  public void banner(String line, String detail) {
    band(8, Style.TINT, Style.ACCENT);
    banded(line, Style.BANNER, Style.TINT, Style.ACCENT);
    band(2, Style.TINT, Style.ACCENT);
    banded(detail, Style.BODY, Style.TINT, Style.ACCENT);
    band(9, Style.TINT, Style.ACCENT);
    flow.gap(8);
  }

  /** Pictures up to this high, with a title and briefly labelled facts beside them. */
  public void card(
      List<Plate> plates, double height, String title, SequencedMap<String, String> facts) {
    flow.gap(2);
    new CardLayout(sheets, flow).draw(plates, height, title, facts);
  }

  /** A key to the colours of the pictures above it, on one line. */
  public void legend(List<Swatch> swatches) {
    double top = flow.take(Style.NOTE.leading());
    double left = Flow.LEFT;
    for (Swatch swatch : swatches) {
      sheets.box(left, top + 1.5, 7.5, 7.5, Style.RULE);
      sheets.box(left + 0.4, top + 1.9, 6.7, 6.7, swatch.argb());
      sheets.set(swatch.label(), Style.NOTE, left + 10.5, top);
      left += 19 + sheets.lineWidth(swatch.label(), Style.NOTE);
    }
    flow.gap(9);
  }

  /** Labels with their values beside them. */
  public void facts(SequencedMap<String, String> facts) {
    table(
        List.of(), facts.entrySet().stream().map(f -> List.of(f.getKey(), f.getValue())).toList());
  }

  /** The headings repeat on each page, and columns of figures are set to the right. */
  public void table(List<String> headings, List<List<String>> rows) {
    new TableLayout(sheets, flow, headings, rows).draw();
    flow.gap(9);
  }

  /** Pictures in rows, each as large as its column and the height in points allow. */
  public void pictures(List<Plate> plates, int perRow, double height) {
    for (int first = 0; first < plates.size(); first += perRow) {
      pictureRow(
          plates.subList(first, Math.min(first + perRow, plates.size())), column(perRow), height);
    }
  }

  /** Figures side by side in one row of this height. */
  public void figures(List<? extends Figure> figures, double height) {
    flow.need(height);
    double top = flow.take(height);
    double width = column(figures.size());
    for (int i = 0; i < figures.size(); i++) {
      figures.get(i).draw(sheets, Flow.LEFT + i * (width + GUTTER), top, width, height);
    }
    flow.gap(8);
  }

  /** Turns the page unless this many points are left, so that a heading stays with a tall thing. */
  public void keepRoom(double height) {
    flow.need(height);
  }

  public void newPage() {
    flow.need(Flow.PAGE_HEIGHT);
  }

  /** Numbers the pages and gives the file. Nothing can be added afterwards. */
  public byte[] finish() {
    if (sheets.hasMarkedCharacters()) {
      note(
          "A character that this document's font lacks, or that cannot be seen, is printed as its"
              + " Unicode number in brackets, starting with U+.");
    }
    for (int page = 0; page < sheets.count(); page++) {
      sheets.turnTo(page);
      margins.draw(sheets, page);
    }
    return sheets.finish();
  }

  private void text(String text, Style style, double after) {
    List<String> lines = sheets.lines(text, style, Flow.WIDTH);
    flow.need(Math.min(lines.size(), 3) * style.leading());
    for (String line : lines) {
      flow.need(style.leading());
      sheets.set(line, style, Flow.LEFT, flow.take(style.leading()));
    }
    flow.gap(after);
  }

  private void banded(String text, Style style, int tint, int edge) {
    for (String line : sheets.lines(text, style, Flow.WIDTH - 22)) {
      flow.need(style.leading());
      sheets.set(line, style, Flow.LEFT + 12, band(style.leading(), tint, edge));
    }
  }

  private double band(double height, int tint, int edge) {
    double top = flow.take(height);
    // The strips overlap a little, or viewers would draw hairlines between them.
    sheets.box(Flow.LEFT, top, Flow.WIDTH, height + 0.4, tint);
    sheets.box(Flow.LEFT, top, 2.5, height + 0.4, edge);
    return top;
  }

  private void pictureRow(List<Plate> plates, double width, double maxHeight) {
    List<List<String>> captions =
        plates.stream().map(plate -> sheets.lines(plate.caption(), Style.NOTE, width)).toList();
    int lines = captions.stream().mapToInt(List::size).max().orElse(0);
    double height =
        plates.stream()
            .map(Plate::picture)
            .mapToDouble(picture -> picture.height() * scale(picture, width, maxHeight))
            .reduce(0, Math::max);
    flow.need(height + 3 + Math.min(lines, 8) * Style.NOTE.leading());
    double top = flow.take(height + 3);
    for (int i = 0; i < plates.size(); i++) {
      Picture picture = plates.get(i).picture();
      double scale = scale(picture, width, maxHeight);
      double high = picture.height() * scale;
      double left = Flow.LEFT + i * (width + GUTTER);
      plates.get(i).draw(sheets, left, top + height - high, picture.width() * scale, high);
    }
    for (int line = 0; line < lines; line++) {
      flow.need(Style.NOTE.leading());
      double lineTop = flow.take(Style.NOTE.leading());
      for (int i = 0; i < plates.size(); i++) {
        if (line < captions.get(i).size()) {
          sheets.set(
              captions.get(i).get(line), Style.NOTE, Flow.LEFT + i * (width + GUTTER), lineTop);
        }
      }
    }
    flow.gap(9);
  }

  private static double scale(Picture picture, double width, double height) {
    return Math.min(width / picture.width(), height / picture.height());
  }

  private static double column(int perRow) {
    return (Flow.WIDTH - GUTTER * (perRow - 1)) / perRow;
  }
}
