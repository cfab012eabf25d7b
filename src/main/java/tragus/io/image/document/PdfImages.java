package tragus.io.image.document;

import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import tragus.io.SizeLimit;
import tragus.io.image.still.DeflateChecksum;
import tragus.io.image.still.GreyConversion;
import tragus.io.image.still.JpegFile;
import tragus.io.image.still.Orientation;
import tragus.io.image.still.RawImage;
import tragus.io.image.still.StoredPicture;

/** The pixels of one image in a PDF. */
final class PdfImages {
  private PdfImages() {}

  static boolean isOpaque(PDImage image) throws IOException {
    return !image.isStencil()
        && !(image instanceof PDImageXObject stored
            && (stored.getSoftMask() != null
                || stored.getMask() != null
                || stored.getColorKeyMask() != null));
  }

  /** An image in the page's own stream is made anew each time that it is met. */
  static boolean same(PDImage one, PDImage other) {
    return one instanceof PDImageXObject
        ? one.getCOSObject().equals(other.getCOSObject())
        : !(other instanceof PDImageXObject)
            && one.getWidth() == other.getWidth()
            && one.getHeight() == other.getHeight();
  }

  /**
   * Turned as the page shows it. An image fills the unit square with Y upward; the page is then
   * turned clockwise.
   */
  static StoredPicture ownPixels(PageSurvey.PlacedImage placed, PDPage page) throws IOException {
    var shown = AffineTransform.getQuadrantRotateInstance(-page.getRotation() / 90);
    shown.concatenate(placed.place);
    return StoredPicture.of(
        pixels(placed.image),
        Math.abs(shown.getScaleX()) >= Math.abs(shown.getShearY())
            ? new Orientation(false, shown.getScaleX() < 0, shown.getScaleY() < 0)
            : new Orientation(true, shown.getShearX() > 0, shown.getShearY() > 0));
  }

  /** PDFBox fills in what a damaged image has lost, so the strict readers see it first. */
  static void requireWhole(PDImage image) throws IOException {
    pixels(image);
  }

  private static RawImage pixels(PDImage image) throws IOException {
    SizeLimit.PIXELS.check(image.getWidth(), image.getHeight());
    List<COSName> filters =
        image instanceof PDImageXObject stored ? stored.getStream().getFilters() : List.of();
    if (filters.contains(COSName.FLATE_DECODE)) {
      DeflateChecksum.check(
          image.createInputStream(List.of(COSName.FLATE_DECODE.getName())),
          (long) image.getWidth() * image.getHeight());
    }
    boolean plain = image.getDecode() == null && isOpaque(image);
    if (filters.contains(COSName.DCT_DECODE)) {
      try (InputStream jpeg = image.createInputStream(List.of(COSName.DCT_DECODE.getName()))) {
        RawImage stored = JpegFile.of(jpeg.readAllBytes()).picture();
        if (plain && image.getColorSpace().getNumberOfComponents() <= 3) {
          return stored;
        }
      }
    }
    // The raw image has no colour profile applied, but PDFBox has one only for some colour spaces.
    var raw =
        plain && !filters.contains(COSName.JPX_DECODE) && image.getBitsPerComponent() == 8
            ? image.getRawImage()
            : null;
    return GreyConversion.of(raw != null ? raw : image.getImage());
  }
}
