package tragus.report.pdf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** DejaVu Sans, which comes with Tragus. */
record BundledFont(TrueTypeFont outlines, CmapLookup glyphs, PDType0Font whole) implements Font {
  static BundledFont of(PDDocument document, TextStyle.FontFace face) {
    String name = face == TextStyle.FontFace.BOLD ? "DejaVuSans-Bold" : "DejaVuSans";
    try (var file =
        BundledFont.class.getResourceAsStream(
            "/net/sf/jasperreports/fonts/dejavu/" + name + ".ttf")) {
      TrueTypeFont outlines =
          new TTFParser().parse(new RandomAccessReadBuffer(Objects.requireNonNull(file)));
      // Ligatures would make "office" unsearchable in some readers.
      outlines.setEnableGsub(false);
      return new BundledFont(
          outlines, outlines.getUnicodeCmapLookup(), PDType0Font.load(document, outlines, true));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean has(int codePoint) {
    return glyphs.getGlyphId(codePoint) != 0;
  }

  @Override
  public double advance(int codePoint) {
    try {
      return (double) outlines.getAdvanceWidth(glyphs.getGlyphId(codePoint))
          / outlines.getUnitsPerEm();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public PDFont embedded(int codePoint) {
    return whole;
  }
}
