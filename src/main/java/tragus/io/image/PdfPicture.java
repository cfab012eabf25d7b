package tragus.io.image;

import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.DrawObject;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import tragus.core.Problem;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;

/** The one picture in a PDF, with its own pixels and turned as the page shows it. */
final class PdfPicture extends PDFStreamEngine {
  /** PDFBox logs each repair that it makes. The field keeps the silenced logger from collection. */
  private static final Logger CHATTER = Logger.getLogger("org.apache.pdfbox");

  /** A picture with this many times the pixels of the next is the subject, and the rest logos. */
  private static final int DOMINANCE = 5;

  private final List<Placed> pictures = new ArrayList<>();

  private record Placed(PDImageXObject image, Orientation orientation) {
    long pixels() {
      return (long) image.getWidth() * image.getHeight();
    }
  }

  private PdfPicture() {
    addOperator(new Concatenate(this));
    addOperator(new Save(this));
    addOperator(new Restore(this));
    addOperator(new DrawObject(this));
  }

  static RawImage of(byte[] file, List<String> notes) {
    CHATTER.setLevel(Level.OFF);
    try (PDDocument document = Loader.loadPDF(file)) {
      // PDFBox mends a cut-off file as far as it can, and would return half a picture.
      if (!endsProperly(file)) {
        throw ReadErrors.cutOff();
      }
      var finder = new PdfPicture();
      for (PDPage page : document.getPages()) {
        finder.processPage(page);
      }
      Placed picture = finder.subject(notes);
      return pixels(picture.image).turned(picture.orientation);
    } catch (InvalidPasswordException e) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The PDF has a password. Save a copy without one.", e);
    } catch (Problem problem) {
      throw problem;
    } catch (IOException | RuntimeException e) {
      throw ReadErrors.damaged("PDF", e);
    }
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    if (operator.getName().equals("Do")
        && !operands.isEmpty()
        && operands.getFirst() instanceof COSName name
        && getResources().getXObject(name) instanceof PDImageXObject image) {
      if (pictures.stream().noneMatch(p -> p.image.getCOSObject().equals(image.getCOSObject()))) {
        pictures.add(new Placed(image, orientation()));
      }
    } else {
      super.processOperator(operator, operands);
    }
  }

  /** A picture fills the unit square with Y upward; the page is then turned clockwise. */
  private Orientation orientation() {
    var shown = AffineTransform.getQuadrantRotateInstance(-getCurrentPage().getRotation() / 90);
    shown.concatenate(getGraphicsState().getCurrentTransformationMatrix().createAffineTransform());
    return Math.abs(shown.getScaleX()) >= Math.abs(shown.getShearY())
        ? new Orientation(false, shown.getScaleX() < 0, shown.getScaleY() < 0)
        : new Orientation(true, shown.getShearX() > 0, shown.getShearY() > 0);
  }

  private Placed subject(List<String> notes) {
    pictures.sort(Comparator.comparingLong(Placed::pixels).reversed());
    if (pictures.isEmpty()) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The PDF holds no scanned or placed picture. Export its page as PNG.");
    }
    if (pictures.size() > 1) {
      if (pictures.getFirst().pixels() < DOMINANCE * pictures.get(1).pixels()) {
        throw new Problem(
            Problem.Code.AMBIGUOUS,
            "The PDF holds " + pictures.size() + " pictures. Export the one that is meant as PNG.");
      }
      notes.add("Read the largest of the PDF's " + pictures.size() + " pictures.");
    }
    return pictures.getFirst();
  }

  private static RawImage pixels(PDImageXObject image) throws IOException {
    SizeLimit.PIXELS.check(image.getWidth(), image.getHeight());
    List<COSName> filters = image.getStream().getFilters();
    if (filters.contains(COSName.JPX_DECODE) || filters.contains(COSName.JBIG2_DECODE)) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The PDF's picture is JPEG 2000 or JBIG2. Export its page as PNG.");
    }
    if (filters.contains(COSName.FLATE_DECODE)) {
      DeflateChecksum.check(
          image.createInputStream(List.of(COSName.FLATE_DECODE.getName())),
          (long) image.getWidth() * image.getHeight());
    }
    boolean plain =
        image.getDecode() == null && image.getSoftMask() == null && image.getMask() == null;
    int bands = image.getColorSpace().getNumberOfComponents();
    if (plain && bands <= 3 && filters.contains(COSName.DCT_DECODE)) {
      try (InputStream jpeg = image.createInputStream(List.of(COSName.DCT_DECODE.getName()))) {
        return JpegFile.of(jpeg.readAllBytes()).picture();
      }
    }
    // The raw image has no colour profile applied, but PDFBox has one only for some colour spaces.
    var raw =
        plain && !image.isStencil() && image.getBitsPerComponent() == 8
            ? image.getRawImage()
            : null;
    return GreyConversion.of(raw != null ? raw : image.getImage());
  }

  private static boolean endsProperly(byte[] file) {
    int length = Math.min(file.length, 2048);
    return new String(file, file.length - length, length, StandardCharsets.ISO_8859_1)
        .contains("%%EOF");
  }
}
