package tragus.report.pdf;

import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;

/**
 * The characters that the bundled font lacks, copied from installed ones as the outlines of a Type
 * 3 font. PDFBox cannot embed the OpenType fonts in which most systems keep Chinese, Japanese and
 * Korean. The text can still be searched and copied.
 */
final class BorrowedGlyphs implements Font {
  private static final int CODES = 100;

  /** A shaped word is one glyph, which goes by a character for private use. */
  static final int FIRST_WORD = 0xF0000;

  private final List<String> words = new ArrayList<>();

  private final PDDocument document;
  private final InstalledFonts installed;
  private final Map<Integer, Optional<InstalledFonts.Glyph>> glyphs = new HashMap<>();
  private final List<Part> parts = new ArrayList<>();

  /** One font of the document, which has a byte for each of its characters. */
  private static final class Part extends PDType3Font {
    private final List<Integer> characters = new ArrayList<>();

    Part(COSDictionary dictionary) throws IOException {
      super(dictionary);
    }

    @Override
    protected byte[] encode(int codePoint) {
      return new byte[] {(byte) characters.indexOf(codePoint)};
    }
  }

  BorrowedGlyphs(PDDocument document, List<Path> own) {
    this.document = document;
    installed = new InstalledFonts(own);
  }

  @Override
  public boolean has(int codePoint) {
    return glyph(codePoint).isPresent();
  }

  @Override
  public double advance(int codePoint) {
    return glyph(codePoint).orElseThrow().advance() / 1000;
  }

  @Override
  public PDFont embedded(int codePoint) {
    for (Part part : parts) {
      if (part.characters.contains(codePoint)) {
        return part;
      }
    }
    if (parts.isEmpty() || parts.getLast().characters.size() == CODES) {
      parts.add(emptyPart());
    }
    parts.getLast().characters.add(codePoint);
    return parts.getLast();
  }

  /** The character that sets a whole word; empty if no font can. */
  OptionalInt word(String word) {
    if (!words.contains(word)) {
      glyphs.put(FIRST_WORD + words.size(), installed.shaped(word));
      words.add(word);
    }
    return IntStream.of(FIRST_WORD + words.indexOf(word)).filter(this::has).findFirst();
  }

  /** Call it once all text is set. */
  void finish() throws IOException {
    for (Part part : parts) {
      var drawings = new COSDictionary();
      var names = new COSArray(List.of(COSInteger.ZERO));
      var widths = new COSArray();
      var meanings = new StringBuilder();
      for (int code = 0; code < part.characters.size(); code++) {
        int character = part.characters.get(code);
        InstalledFonts.Glyph glyph = glyph(character).orElseThrow();
        COSName name = COSName.getPDFName(String.format(Locale.ROOT, "u%04X", character));
        drawings.setItem(name, stream(drawing(glyph)));
        names.add(name);
        widths.add(new COSFloat((float) glyph.advance()));
        meanings.append(
            String.format(
                Locale.ROOT,
                "<%02X> <%s>\n",
                code,
                HexFormat.of()
                    .formatHex(
                        (character >= FIRST_WORD
                                ? words.get(character - FIRST_WORD)
                                : Character.toString(character))
                            .getBytes(StandardCharsets.UTF_16BE))));
      }
      var encoding = new COSDictionary();
      encoding.setItem(COSName.DIFFERENCES, names);
      COSDictionary font = part.getCOSObject();
      font.setItem(COSName.ENCODING, encoding);
      font.setItem(COSName.CHAR_PROCS, drawings);
      font.setItem(COSName.WIDTHS, widths);
      font.setInt(COSName.FIRST_CHAR, 0);
      font.setInt(COSName.LAST_CHAR, part.characters.size() - 1);
      font.setItem(
          COSName.TO_UNICODE,
          stream(
              "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Borrowed def /CMapType 2 def\n1 begincodespacerange <00> <FF> endcodespacerange\n"
                  + part.characters.size()
                  + " beginbfchar\n"
                  + meanings
                  + "endbfchar endcmap CMapName currentdict /CMap defineresource pop end end\n"));
    }
  }

  private Optional<InstalledFonts.Glyph> glyph(int codePoint) {
    return glyphs.computeIfAbsent(codePoint, installed::glyph);
  }

  private static Part emptyPart() {
    var font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, COSName.TYPE3);
    font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
    font.setItem(COSName.FONT_BBOX, new PDRectangle(0, 0));
    font.setItem(
        COSName.FONT_MATRIX,
        org.apache.pdfbox.util.Matrix.getScaleInstance(0.001f, 0.001f).toCOSArray());
    try {
      return new Part(font);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String drawing(InstalledFonts.Glyph glyph) {
    Rectangle2D box = glyph.outline().getBounds2D();
    var text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "%.1f 0 %.0f %.0f %.0f %.0f d1\n",
                glyph.advance(),
                box.getMinX() - 1,
                box.getMinY() - 1,
                box.getMaxX() + 1,
                box.getMaxY() + 1));
    double[] point = new double[6];
    for (PathIterator path = glyph.outline().getPathIterator(null, 0.5);
        !path.isDone();
        path.next()) {
      int kind = path.currentSegment(point);
      text.append(
          kind == PathIterator.SEG_CLOSE
              ? "h\n"
              : String.format(
                  Locale.ROOT,
                  "%.1f %.1f %s\n",
                  point[0],
                  point[1],
                  kind == PathIterator.SEG_MOVETO ? "m" : "l"));
    }
    return text + (box.isEmpty() ? "" : "f\n");
  }

  private PDStream stream(String text) throws IOException {
    return new PDStream(
        document,
        new ByteArrayInputStream(text.getBytes(StandardCharsets.US_ASCII)),
        COSName.FLATE_DECODE);
  }
}
