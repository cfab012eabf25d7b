package tragus.report.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import tragus.core.Problem;

/** One TrueType font, of which a document embeds the glyphs that it uses. */
record Font(TrueTypeFont outlines, CmapLookup glyphs, PDType0Font embedded) {
  static Font bundled(PDDocument document, TextStyle.FontFace face) {
    String name = face == TextStyle.FontFace.BOLD ? "DejaVuSans-Bold" : "DejaVuSans";
    try (var file =
        Font.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/" + name + ".ttf")) {
      return read(document, Objects.requireNonNull(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Font read(PDDocument document, Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(document, in);
    } catch (IOException e) {
      throw new Problem(
              Problem.Code.UNREADABLE_FILE,
              "This is not a TrueType font that may be embedded. Replace it with one, or remove it.",
              e)
          .in(file);
    }
  }

  private static Font read(PDDocument document, InputStream file) throws IOException {
    TrueTypeFont outlines = new TTFParser().parse(new RandomAccessReadBuffer(file));
    // Ligatures would make "office" unsearchable in some readers.
    outlines.setEnableGsub(false);
    return new Font(
        outlines, outlines.getUnicodeCmapLookup(), PDType0Font.load(document, outlines, true));
  }

  boolean has(int codePoint) {
    return glyphs.getGlyphId(codePoint) != 0;
  }

  /** As a share of the type's size. */
  double advance(int codePoint) {
    try {
      return (double) outlines.getAdvanceWidth(glyphs.getGlyphId(codePoint))
          / outlines.getUnitsPerEm();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
