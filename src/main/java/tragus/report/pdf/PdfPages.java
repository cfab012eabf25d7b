package tragus.report.pdf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;
import tragus.vision.Picture;

/** The pages of one PDF in memory, and the means to draw on one of them. */
final class PdfPages implements VectorGraphics {
  private final PDDocument document = new PDDocument();
  private final Map<TextStyle.FontFace, Typeface> typefaces =
      new EnumMap<>(TextStyle.FontFace.class);
  private final List<PDPageContentStream> pages = new ArrayList<>();

  /** A picture that is drawn again is stored once. */
  private final Map<Picture, PDImageXObject> pictures = new WeakHashMap<>();

  private final BorrowedGlyphs spare;
  private final PDRectangle size;
  private int current;

  PdfPages(String title, double width, double height, List<Path> fonts) {
    spare = new BorrowedGlyphs(document, fonts);
    size = new PDRectangle((float) width, (float) height);
    document.getDocumentInformation().setTitle(title);
    document.getDocumentInformation().setCreator("Tragus");
    document
        .getDocumentInformation()
        .setCreationDate(GregorianCalendar.from(ZonedDateTime.now(ZoneOffset.UTC)));
    addPage();
  }

  void addPage() {
    var page = new PDPage(size);
    document.addPage(page);
    current = pages.size();
    try {
      pages.add(new PDPageContentStream(document, page));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int count() {
    return pages.size();
  }

  void turnTo(int page) {
    current = page;
  }

  boolean hasMarkedCharacters() {
    return typefaces.values().stream().anyMatch(Typeface::hasMarked);
  }

  List<String> lines(String text, TextStyle style, double width) {
    return typeface(style).lines(text, style.size(), width);
  }

  /** The width of one of the {@link #lines}. */
  double lineWidth(String line, TextStyle style) {
    return typeface(style).width(line, style.size());
  }

  /** Sets one of the {@link #lines} in a strip that is one leading high. */
  void set(String line, TextStyle style, double left, double top) {
    show(line, style, 0, left, top + 1.05 * style.size());
  }

  void picture(Picture picture, double left, double top, double width, double height) {
    int columns = picture.width();
    var image = new BufferedImage(columns, picture.height(), BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, columns, picture.height(), picture.argb(), 0, columns);
    draw(
        page -> {
          PDImageXObject stored = pictures.get(picture);
          if (stored == null) {
            stored = LosslessFactory.createFromImage(document, image);
            pictures.put(picture, stored);
          }
          page.drawImage(stored, (float) left, up(top + height), (float) width, (float) height);
        });
  }

  @Override
  public void line(double[] x, double[] y, int argb, double width, double... dashes) {
    float[] pattern = new float[dashes.length];
    for (int i = 0; i < pattern.length; i++) {
      pattern[i] = (float) dashes[i];
    }
    draw(
        page -> {
          colour(page, argb);
          page.setLineWidth((float) width);
          page.setLineJoinStyle(1);
          page.setLineDashPattern(pattern, 0);
          trace(page, x, y);
          page.stroke();
        });
  }

  @Override
  public void fill(double[] x, double[] y, int argb) {
    draw(
        page -> {
          colour(page, argb);
          trace(page, x, y);
          page.fill();
        });
  }

  @Override
  public void text(String text, double x, double y, double size, int argb) {
    var style = new TextStyle(TextStyle.FontFace.REGULAR, size, argb);
    show(typeface(style).line(text), style, 0, x, y);
  }

  @Override
  public void textUpward(String text, double x, double y, double size, int argb) {
    var style = new TextStyle(TextStyle.FontFace.REGULAR, size, argb);
    show(typeface(style).line(text), style, Math.PI / 2, x, y);
  }

  @Override
  public double width(String text, double size) {
    Typeface typeface = typeface(TextStyle.BODY);
    return typeface.width(typeface.line(text), size);
  }

  /** The file. Nothing can be drawn afterwards. */
  byte[] finish() {
    try (document) {
      for (PDPageContentStream page : pages) {
        page.close();
      }
      spare.finish();
      var file = new ByteArrayOutputStream();
      document.save(file);
      return file.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void show(String line, TextStyle style, double angle, double x, double baseline) {
    draw(
        page -> {
          colour(page, style.argb());
          page.beginText();

          page.setTextMatrix(Matrix.getRotateInstance(angle, (float) x, up(baseline)));
          for (Typeface.FontRun run : typeface(style).runs(line)) {
            page.setFont(run.font(), (float) style.size());
            page.showText(run.text());
          }
          page.endText();
        });
  }

  private Typeface typeface(TextStyle style) {
    return typefaces.computeIfAbsent(
        style.face(), face -> new Typeface(BundledFont.of(document, face), spare));
  }

  private void trace(PDPageContentStream page, double[] x, double[] y) throws IOException {
    page.moveTo((float) x[0], up(y[0]));
    for (int i = 1; i < x.length; i++) {
      page.lineTo((float) x[i], up(y[i]));
    }
  }

  private static void colour(PDPageContentStream page, int argb) throws IOException {
    float red = (argb >> 16 & 255) / 255f;
    float green = (argb >> 8 & 255) / 255f;
    float blue = (argb & 255) / 255f;
    page.setStrokingColor(red, green, blue);
    page.setNonStrokingColor(red, green, blue);
    if (argb >>> 24 != 255) {
      var translucent = new PDExtendedGraphicsState();
      translucent.setStrokingAlphaConstant((argb >>> 24) / 255f);
      translucent.setNonStrokingAlphaConstant((argb >>> 24) / 255f);
      page.setGraphicsStateParameters(translucent);
    }
  }

  private float up(double fromTop) {
    return (float) (size.getHeight() - fromTop);
  }

  private void draw(PathOperation stroke) {
    PDPageContentStream page = pages.get(current);
    try {
      page.saveGraphicsState();
      stroke.on(page);
      page.restoreGraphicsState();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private interface PathOperation {
    void on(PDPageContentStream page) throws IOException;
  }
}
