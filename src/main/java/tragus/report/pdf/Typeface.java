package tragus.report.pdf;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.PDFont;

/** A document's font with those that stand in for it, and the way any text is made printable. */
final class Typeface {
  /**
   * A short stretch of a script whose letters join or change their order, so that a line can still
   * break; or else any one character.
   */
  private static final Pattern SHAPED =
      Pattern.compile("((?:(?=[\\u0900-\\u109f\\u1780-\\u17ff])\\X){1,8})|(?s:.)");

  /**
   * The scripts that can be set letter by letter. Any other would print wrongly, which is worse
   * than a number.
   */
  private static final Set<Character.UnicodeScript> UNSHAPED =
      EnumSet.of(
          Character.UnicodeScript.HAN,
          Character.UnicodeScript.HANGUL,
          Character.UnicodeScript.HIRAGANA,
          Character.UnicodeScript.KATAKANA,
          Character.UnicodeScript.BOPOMOFO,
          Character.UnicodeScript.ETHIOPIC,
          Character.UnicodeScript.LATIN,
          Character.UnicodeScript.COMMON);

  private final Font main;
  private final BorrowedGlyphs spare;
  private boolean marked;

  /** A stretch of a line that one font sets. */
  record FontRun(PDFont font, String text) {}

  Typeface(Font main, BorrowedGlyphs spare) {
    this.main = main;
    this.spare = spare;
  }

  /** A line that this typeface made, from left to right. */
  List<FontRun> runs(String line) {
    List<FontRun> runs = new ArrayList<>();
    int start = 0;
    while (start < line.length()) {
      PDFont font = embedded(line.codePointAt(start));
      int end = start;
      while (end < line.length() && embedded(line.codePointAt(end)).equals(font)) {
        end = line.offsetByCodePoints(end, 1);
      }
      runs.add(new FontRun(font, line.substring(start, end)));
      start = end;
    }
    return runs;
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
        lines.add(RightToLeft.inVisualOrder(rest.substring(0, end), this::has));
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
    for (MatchResult piece :
        SHAPED.matcher(RightToLeft.joined(composed, this::has)).results().toList()) {
      OptionalInt word =
          piece.group(1) == null || piece.group().codePoints().allMatch(main::has)
              ? OptionalInt.empty()
              : spare.word(piece.group());
      word.ifPresentOrElse(
          shown::appendCodePoint,
          () -> piece.group().codePoints().forEach(c -> shown.append(printable(c))));
    }
    return shown.toString();
  }

  private String printable(int c) {
    if (c < BorrowedGlyphs.FIRST_WORD
        && has(c)
        && !Character.isISOControl(c)
        && Character.getType(c) != Character.FORMAT) {
      return Character.toString(c);
    }
    marked = true;
    return String.format(Locale.ROOT, "[U+%04X]", c);
  }

  private boolean has(int codePoint) {
    return fontOf(codePoint).has(codePoint);
  }

  private double advance(int codePoint) {
    return fontOf(codePoint).advance(codePoint);
  }

  private PDFont embedded(int codePoint) {
    return fontOf(codePoint).embedded(codePoint);
  }

  private Font fontOf(int codePoint) {
    boolean borrowable =
        codePoint >= BorrowedGlyphs.FIRST_WORD
            || (UNSHAPED.contains(Character.UnicodeScript.of(codePoint))
                && !Character.isISOControl(codePoint));
    return !main.has(codePoint) && borrowable && spare.has(codePoint) ? spare : main;
  }
}
