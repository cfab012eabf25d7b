package tragus.report.pdf;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import tragus.vision.Picture;

/**
 * A report written from top to bottom. Text is never read as markup. A character that the font
 * lacks is printed as its Unicode number, and the document then ends with a note that says so.
 */
public final class Document {
  private static final double GUTTER = 12;

  private final Margins margins;
  private final PdfPages pages;
  private final PageCursor cursor;

  public Document(Margins margins) {
    this(margins, List.of());
  }

  /** The fonts are TrueType files, tried in order for a character that the bundled one lacks. */
  public Document(Margins margins, List<Path> fonts) {
    this.margins = margins;
    pages = new PdfPages(margins.heading(), PageCursor.PAGE_WIDTH, PageCursor.PAGE_HEIGHT, fonts);
    cursor = new PageCursor(pages);
  }

  /** A PDF of one figure on a page of its own size, in points. */
  public static byte[] of(String title, VectorDrawing figure, double width, double height) {
    var sheet = new PdfPages(title, width, height, List.of());
    figure.draw(sheet, 0, 0, width, height);
    return sheet.finish();
  }

  public void title(String title, String subtitle) {
    text(title, TextStyle.TITLE, 0);
    text(subtitle, TextStyle.SUBTITLE, 10);
  }

  public void heading(String text) {
    cursor.gap(9);
    headline(text, TextStyle.HEADING, 4);
  }

  public void subheading(String text) {
    cursor.gap(3);
    headline(text, TextStyle.SUBHEADING, 3);
  }

  public void paragraph(String text) {
    text(text, TextStyle.BODY, 6);
  }

  /** Small print. */
  public void note(String text) {
    text(text, TextStyle.NOTE, 6);
  }

  /** Something that the reader must not miss, on a tinted band. */
  public void warning(String text) {
    List<String> lines = pages.lines(text, TextStyle.WARNING, PageCursor.WIDTH - 22);
    cursor.need(Math.min(lines.size(), 8) * TextStyle.WARNING.leading() + 12);
    band(6, TextStyle.ALERT_TINT, TextStyle.ALERT);
    banded(text, TextStyle.WARNING, TextStyle.ALERT_TINT, TextStyle.ALERT);
    band(6, TextStyle.ALERT_TINT, TextStyle.ALERT);
    cursor.gap(8);
  }

  /** The one thing that a page has to say, large, with the sentences that qualify it. */
  public void banner(String line, String detail) {
    cursor.need(TextStyle.BANNER.leading() + 3 * TextStyle.BODY.leading() + 19);
    band(8, TextStyle.TINT, TextStyle.ACCENT);
    banded(line, TextStyle.BANNER, TextStyle.TINT, TextStyle.ACCENT);
    band(2, TextStyle.TINT, TextStyle.ACCENT);
    banded(detail, TextStyle.BODY, TextStyle.TINT, TextStyle.ACCENT);
    band(9, TextStyle.TINT, TextStyle.ACCENT);
    cursor.gap(8);
  }

  /** Pictures up to this high, with a title and briefly labelled facts beside them. */
  public void card(
      List<CaptionedPicture> plates,
      double height,
      String title,
      SequencedMap<String, String> facts) {
    cursor.gap(2);
    new CardLayout(pages, cursor).draw(plates, height, title, facts);
  }

  /** A key to the colours of the pictures above it, on one line. */
  public void legend(List<Swatch> swatches) {
    double top = cursor.take(TextStyle.NOTE.leading());
    double left = PageCursor.LEFT;
    for (Swatch swatch : swatches) {
      pages.box(left, top + 1.5, 7.5, 7.5, TextStyle.RULE);
      pages.box(left + 0.4, top + 1.9, 6.7, 6.7, swatch.argb());
      pages.set(swatch.label(), TextStyle.NOTE, left + 10.5, top);
      left += 19 + pages.lineWidth(swatch.label(), TextStyle.NOTE);
    }
    cursor.gap(9);
  }

  /** Labels with their values beside them. */
  public void facts(SequencedMap<String, String> facts) {
    table(
        List.of(), facts.entrySet().stream().map(f -> List.of(f.getKey(), f.getValue())).toList());
  }

  /** The headings repeat on each page, and columns of figures are set to the right. */
  public void table(List<String> headings, List<List<String>> rows) {
    new TableLayout(pages, cursor, headings, rows).draw();
    cursor.gap(9);
  }

  /** Pictures in rows, each as large as its column and the height in points allow. */
  public void pictures(List<CaptionedPicture> plates, int perRow, double height) {
    for (int first = 0; first < plates.size(); first += perRow) {
      pictureRow(
          plates.subList(first, Math.min(first + perRow, plates.size())), column(perRow), height);
    }
  }

  /** Figures side by side in one row of this height. */
  public void figures(List<? extends VectorDrawing> figures, double height) {
    cursor.need(height);
    double top = cursor.take(height);
    double width = column(figures.size());
    for (int i = 0; i < figures.size(); i++) {
      figures.get(i).draw(pages, PageCursor.LEFT + i * (width + GUTTER), top, width, height);
    }
    cursor.gap(8);
  }

  /** Turns the page unless this many points are left, so that several things stay together. */
  public void keepRoom(double height) {
    cursor.keepRoom(height);
  }

  /** Turns the page, unless that would leave it nearly empty. */
  public void newPage() {
    cursor.gap(14);
    cursor.keepRoom(0.68 * (PageCursor.BOTTOM - PageCursor.TOP));
  }

  /** The lab's logo at the right, and its name at the left. */
  public void letterhead(String name, Optional<Picture> logo) {
    double top = cursor.take(0);
    double height =
        logo.map(
                picture -> {
                  double scale = scale(picture, 150, 38);
                  pages.picture(
                      picture,
                      PageCursor.LEFT + PageCursor.WIDTH - scale * picture.width(),
                      top,
                      scale * picture.width(),
                      scale * picture.height());
                  return scale * picture.height();
                })
            .orElse(0.0);
    List<String> lines = pages.lines(name, TextStyle.CARD_TITLE, PageCursor.WIDTH - 165);
    lines.forEach(
        line ->
            pages.set(
                line,
                TextStyle.CARD_TITLE,
                PageCursor.LEFT,
                cursor.take(TextStyle.CARD_TITLE.leading())));
    cursor.take(Math.max(0, height - lines.size() * TextStyle.CARD_TITLE.leading()) + 8);
  }

  /** Who signs and in what capacity, above lines for the signature and the date. */
  public void signatureBlock(String name, String about) {
    cursor.need(78);
    text(name, TextStyle.SUBHEADING, 1);
    text(about, TextStyle.CELL, 0);
    cursor.need(44);
    double line = cursor.take(44) + 28;
    pages.rule(PageCursor.LEFT, line, PageCursor.LEFT + 300, line, TextStyle.MUTED, 0.5);
    pages.rule(
        PageCursor.LEFT + 330,
        line,
        PageCursor.LEFT + PageCursor.WIDTH,
        line,
        TextStyle.MUTED,
        0.5);
    pages.set("Signature", TextStyle.NOTE, PageCursor.LEFT, line + 1);
    pages.set("Date", TextStyle.NOTE, PageCursor.LEFT + 330, line + 1);
  }

  /** Numbers the pages and gives the file. Nothing can be added afterwards. */
  public byte[] finish() {
    cursor.need(0);
    if (pages.hasMarkedCharacters()) {
      note(
          "A character that this document's font lacks, or that cannot be seen, is printed as its"
              + " Unicode number in brackets, starting with U+.");
    }
    for (int page = 0; page < pages.count(); page++) {
      pages.turnTo(page);
      margins.draw(pages, page);
    }
    return pages.finish();
  }

  private void headline(String text, TextStyle style, double after) {
    for (String line : pages.lines(text, style, PageCursor.WIDTH)) {
      cursor.keepWithNext(style.leading(), top -> pages.set(line, style, PageCursor.LEFT, top));
    }
    cursor.gap(after);
  }

  private void text(String text, TextStyle style, double after) {
    List<String> lines = pages.lines(text, style, PageCursor.WIDTH);
    cursor.need(Math.min(lines.size(), 3) * style.leading());
    for (String line : lines) {
      cursor.need(style.leading());
      pages.set(line, style, PageCursor.LEFT, cursor.take(style.leading()));
    }
    cursor.gap(after);
  }

  private void banded(String text, TextStyle style, int tint, int edge) {
    for (String line : pages.lines(text, style, PageCursor.WIDTH - 22)) {
      cursor.need(style.leading());
      pages.set(line, style, PageCursor.LEFT + 12, band(style.leading(), tint, edge));
    }
  }

  private double band(double height, int tint, int edge) {
    double top = cursor.take(height);
    // The strips overlap a little, or viewers would draw hairlines between them.
    pages.box(PageCursor.LEFT, top, PageCursor.WIDTH, height + 0.4, tint);
    pages.box(PageCursor.LEFT, top, 2.5, height + 0.4, edge);
    return top;
  }

  private void pictureRow(List<CaptionedPicture> plates, double width, double maxHeight) {
    List<List<String>> captions =
        plates.stream().map(plate -> pages.lines(plate.caption(), TextStyle.NOTE, width)).toList();
    int lines = captions.stream().mapToInt(List::size).max().orElse(0);
    double height =
        plates.stream()
            .map(CaptionedPicture::picture)
            .mapToDouble(picture -> picture.height() * scale(picture, width, maxHeight))
            .reduce(0, Math::max);
    cursor.need(height + 3 + Math.min(lines, 8) * TextStyle.NOTE.leading());
    double top = cursor.take(height + 3);
    for (int i = 0; i < plates.size(); i++) {
      Picture picture = plates.get(i).picture();
      double scale = scale(picture, width, maxHeight);
      double high = picture.height() * scale;
      double left = PageCursor.LEFT + i * (width + GUTTER);
      plates.get(i).draw(pages, left, top + height - high, picture.width() * scale, high);
    }
    for (int line = 0; line < lines; line++) {
      cursor.need(TextStyle.NOTE.leading());
      double lineTop = cursor.take(TextStyle.NOTE.leading());
      for (int i = 0; i < plates.size(); i++) {
        if (line < captions.get(i).size()) {
          pages.set(
              captions.get(i).get(line),
              TextStyle.NOTE,
              PageCursor.LEFT + i * (width + GUTTER),
              lineTop);
        }
      }
    }
    cursor.gap(9);
  }

  private static double scale(Picture picture, double width, double height) {
    return Math.min(width / picture.width(), height / picture.height());
  }

  private static double column(int perRow) {
    return (PageCursor.WIDTH - GUTTER * (perRow - 1)) / perRow;
  }
}
