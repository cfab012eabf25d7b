package tragus.report;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import tragus.vision.Picture;

/**
 * The pages of a report as pictures, so that the window can show it without leaving a file
 * anywhere.
 */
public record PdfPreview(byte[] pdf, int pages) {
  public static PdfPreview of(byte[] pdf) {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return new PdfPreview(pdf, document.getNumberOfPages());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** From 0, at so many pixels to a point. */
  public Picture page(int number, float scale) {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      BufferedImage page = new PDFRenderer(document).renderImage(number, scale);
      return new Picture(
          page.getWidth(),
          page.getHeight(),
          page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
