package tragus.report.pdf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** One DejaVu font embedded in one document, and the way any text is made printable in it. */
final class Typeface {
  private final TrueTypeFont outlines;
  private final CmapLookup glyphs;
  private final PDType0Font font;
  private boolean marked;

  Typeface(PDDocument document, Style.Face face) throws IOException {
    String name = face == Style.Face.BOLD ? "DejaVuSans-Bold" : "DejaVuSans";
    try (var file =
        Typeface.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/" + name + ".ttf")) {
      outlines = new TTFParser().parse(new RandomAccessReadBuffer(Objects.requireNonNull(file)));
    }
    // Ligatures would make "office" unsearchable in some readers.
    outlines.setEnableGsub(false);
    glyphs = outlines.getUnicodeCmapLookup();
    font = PDType0Font.load(document, outlines, true);
  }

  PDType0Font font() {
    return font;
  }

  /** Whether any character has had to be shown by its number. */
  boolean hasMarked() {
    return marked;
  }

  /** The text in lines that fit the width, each with its glyphs in order from left to right. */
  List<String> lines(String text, double size, double width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\\R", -1)) {
      String rest = printable(paragraph);
      do {
        int end = lineEnd(rest, size, width);
        lines.add(RightToLeft.inVisualOrder(rest.substring(0, end)));
        rest = rest.substring(end).stripLeading();
      } while (!rest.isEmpty());
    }
    return lines;
  }

  /** The text on one line of any length. */
  String line(String text) {
    return String.join(" ", lines(text, 1, Double.POSITIVE_INFINITY));
  }

  /** The width of a line that this typeface made. */
  double width(String line, double size) {
    return line.codePoints().mapToDouble(this::advance).sum() * size;
  }

  /** Breaks at the last space that fits, or else within a word too long for a line of its own. */
  private int lineEnd(String text, double size, double width) {
    double used = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      used += advance(text.codePointAt(at)) * size;
      if (used > width + 0.01 && at > 0) {
        int space = text.lastIndexOf(' ', at);
        int mark = text.lastIndexOf("[U+", at);
        return space > 0 ? space : mark > 0 && at - mark < 10 ? mark : at;
      }
    }
    return text.length();
  }

  /** Control characters are marked as well: unseen, one could reverse a name or hide part of it. */
  private String printable(String text) {
    String composed = Normalizer.normalize(text.replace('\t', ' '), Normalizer.Form.NFC);
    var shown = new StringBuilder();
    for (int c : RightToLeft.joined(composed, this::has).codePoints().toArray()) {
      if (has(c) && !Character.isISOControl(c) && Character.getType(c) != Character.FORMAT) {
        shown.appendCodePoint(c);
      } else {
        marked = true;
        shown.append(String.format(Locale.ROOT, "[U+%04X]", c));
      }
    }
    return shown.toString();
  }

  private boolean has(int codePoint) {
    return glyphs.getGlyphId(codePoint) != 0;
  }

  private double advance(int codePoint) {
    try {
      return (double) outlines.getAdvanceWidth(glyphs.getGlyphId(codePoint))
          / outlines.getUnitsPerEm();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
