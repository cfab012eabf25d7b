package tragus.report.pdf;

import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;

/**
 * Finds a character among the workspace's fonts and then the system's. A font is opened when its
 * turn comes.
 */
public final class InstalledFonts {
  /** FontBox logs each table that it ignores. The field keeps the logger from collection. */
  private static final Logger CHATTER = Logger.getLogger("org.apache.fontbox");

  static {
    CHATTER.setLevel(Level.OFF);
  }

  /** Fonts with Chinese, Japanese and Korean, on Linux, Windows and macOS. They are tried first. */
  private static final Pattern LIKELY =
      Pattern.compile(
          "(?i).*(NotoSansCJK.*Regular|SourceHanSans.*Regular|wqy|DroidSansFallback|NanumGothic\\.|msyh\\.|malgun\\.|YuGothR|msgothic|Arial Unicode|Hiragino Sans|AppleSDGothic).*");

  /** The bits by which a font's maker forbids embedding its outlines. */
  private static final int NO_EMBEDDING = 0x202;

  /**
   * The characters of each font that has been opened, so that a font which lacks one is opened
   * once.
   */
  private static final Map<Path, BitSet> COVERED = new ConcurrentHashMap<>();

  /** In thousandths of the type's size. */
  record Glyph(Shape outline, double advance) {}

  private final List<Path> own;
  private final Map<Path, TrueTypeFont> opened = new HashMap<>();
  private final Map<Path, BitSet> ownCharacters = new HashMap<>();
  private final Map<Path, java.awt.Font> shaping = new HashMap<>();
  private @Nullable List<Path> all;

  public InstalledFonts(List<Path> own) {
    this.own = own;
  }

  public boolean has(int codePoint) {
    return fileWith(codePoint).isPresent();
  }

  Optional<Glyph> glyph(int codePoint) {
    return fileWith(codePoint)
        .map(
            file -> {
              try {
                TrueTypeFont font = open(file);
                int id = font.getUnicodeCmapLookup().getGlyphId(codePoint);
                double scale = 1000.0 / font.getUnitsPerEm();
                return new Glyph(
                    AffineTransform.getScaleInstance(scale, scale)
                        .createTransformedShape(outline(font, id)),
                    scale * font.getAdvanceWidth(id));
              } catch (IOException e) {
                throw Problem.cannot("read the font " + file, e);
              }
            });
  }

  /**
   * Letters that join or change their order, set by Java's own shaping. Empty unless one font has
   * them all.
   */
  Optional<Glyph> shaped(String word) {
    return fileWith(
            word.codePoints().filter(c -> Character.getType(c) != Character.FORMAT).toArray())
        .map(
            file -> {
              try {
                if (!shaping.containsKey(file)) {
                  shaping.put(file, java.awt.Font.createFonts(file.toFile())[0].deriveFont(1000f));
                }
                var layout =
                    new TextLayout(
                        word, shaping.get(file), new FontRenderContext(null, true, true));
                return new Glyph(
                    layout.getOutline(AffineTransform.getScaleInstance(1, -1)),
                    layout.getAdvance());
              } catch (IOException | FontFormatException e) {
                throw new Problem(
                        Problem.Code.UNREADABLE_FILE,
                        "This font cannot be used. Replace it, or remove it.",
                        e)
                    .in(file);
              }
            });
  }

  private static Shape outline(TrueTypeFont font, int id) throws IOException {
    if (font instanceof OpenTypeFont open && open.isPostScript()) {
      return open.getCFF().getFont().getType2CharString(id).getPath();
    }
    GlyphData glyph = font.getGlyph().getGlyph(id);
    return glyph == null ? new Path2D.Double() : glyph.getPath();
  }

  private Optional<Path> fileWith(int... codePoints) {
    if (all == null) {
      all =
          Stream.concat(
                  own.stream(),
                  new FontFileFinder()
                      .find().stream()
                          .map(Path::of)
                          .filter(file -> file.toString().matches("(?i).*\\.[ot]t[fc]"))
                          .sorted(
                              Comparator.comparing(
                                      (Path file) ->
                                          !LIKELY
                                              .matcher(String.valueOf(file.getFileName()))
                                              .matches())
                                  .thenComparing(
                                      file ->
                                          file.toString().matches("(?i).*(bold|italic|oblique).*"))
                                  .thenComparing(Comparator.naturalOrder())))
              .toList();
    }
    return all.stream()
        .filter(
            file ->
                Arrays.stream(codePoints)
                    .allMatch(
                        (own.contains(file) ? ownCharacters : COVERED)
                                .computeIfAbsent(file, this::characters)
                            ::get))
        .findFirst();
  }

  private BitSet characters(Path file) {
    var characters = new BitSet();
    try {
      TrueTypeFont font = open(file);
      if (font.getOS2Windows() == null || (font.getOS2Windows().getFsType() & NO_EMBEDDING) == 0) {
        CmapLookup glyphs = font.getUnicodeCmapLookup();
        IntStream.range(0, 0x32400).filter(c -> glyphs.getGlyphId(c) != 0).forEach(characters::set);
      }
    } catch (IOException | RuntimeException e) {
      if (own.contains(file)) {
        throw new Problem(
                Problem.Code.UNREADABLE_FILE,
                "This is not a TrueType or OpenType font. Replace it with one, or remove it.",
                e)
            .in(file);
      }
    }
    if (!LIKELY.matcher(file.toString()).matches()) {
      opened.remove(file);
    }
    return characters;
  }

  /** Of a collection, the first font: the others differ in style alone. */
  private TrueTypeFont open(Path file) throws IOException {
    TrueTypeFont font = opened.get(file);
    if (font == null) {
      byte[] bytes = Files.readAllBytes(file);
      List<TrueTypeFont> fonts = new ArrayList<>();
      if (file.toString().toLowerCase(Locale.ROOT).endsWith("c")) {
        new TrueTypeCollection(new ByteArrayInputStream(bytes)).processAllFonts(fonts::add);
      } else {
        fonts.add(new OTFParser().parse(new RandomAccessReadBuffer(bytes)));
      }
      font = fonts.getFirst();
      opened.put(file, font);
    }
    return font;
  }
}
