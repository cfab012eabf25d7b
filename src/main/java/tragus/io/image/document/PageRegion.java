package tragus.io.image.document;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.apache.pdfbox.rendering.RenderDestination;
import tragus.io.SizeLimit;
import tragus.io.image.document.PageSurvey.PlacedImage;
import tragus.io.image.still.GreyConversion;
import tragus.io.image.still.StoredPicture;

/**
 * What a reader would call one picture of a page: an image with whatever crops or covers it, the
 * layers or strips of one scan, or a drawing.
 *
 * @param images none for the page's drawing
 */
record PageRegion(int page, Rectangle2D area, List<PlacedImage> images) {
  /** Points within which two images touch, as the strips of a scan do. */
  private static final double TOUCHING = 0.5;

  /** A page with this many curves has a drawing on it, and not only rules and a badge. */
  private static final int CURVES_OF_A_DRAWING = 40;

  /** Pixels to a point for a drawing, which has none of its own. */
  private static final double DRAWING_DENSITY = 2;

  /** A scan's black layer is finer than a face needs. */
  private static final double MOST_PIXELS = 25e6;

  static List<PageRegion> of(int page, PDPage paper, PageSurvey survey) {
    List<PageRegion> regions = new ArrayList<>();
    for (PlacedImage image : survey.images) {
      if (!image.visible.isEmpty()) {
        add(new PageRegion(page, image.visible, List.of(image)), regions);
      }
    }
    Rectangle2D whole = paper.getCropBox().toGeneralPath().getBounds2D();
    double covered =
        regions.stream().mapToDouble(PageRegion::size).sum() / whole.getWidth() / whole.getHeight();
    if (survey.curves >= (regions.isEmpty() ? 1 : CURVES_OF_A_DRAWING) && covered < 0.25) {
      regions.add(new PageRegion(page, whole, List.of()));
    }
    return regions;
  }

  private static void add(PageRegion region, List<PageRegion> regions) {
    PageRegion grown = region;
    for (int i = regions.size() - 1; i >= 0; i--) {
      PageRegion other = regions.get(i);
      if (other.area.intersects(
          grown.area.getX() - TOUCHING,
          grown.area.getY() - TOUCHING,
          grown.area.getWidth() + 2 * TOUCHING,
          grown.area.getHeight() + 2 * TOUCHING)) {
        grown =
            new PageRegion(
                region.page,
                other.area.createUnion(grown.area),
                Stream.concat(other.images.stream(), grown.images.stream()).toList());
        regions.remove(i);
        i = regions.size();
      }
    }
    regions.add(grown);
  }

  double size() {
    return area.getWidth() * area.getHeight();
  }

  /**
   * An image that is shown whole and alone keeps its own pixels. Anything else is drawn as a viewer
   * draws it.
   */
  StoredPicture picture(PDDocument document) throws IOException {
    PDPage paper = document.getPage(page);
    boolean layered = document.getDocumentCatalog().getOCProperties() != null;
    if (images.size() == 1
        && !images.getFirst().altered
        && !layered
        && PdfImages.isOpaque(images.getFirst().image)) {
      PlacedImage only = images.getFirst();
      StoredPicture own =
          PdfImages.ownPixels(only, paper).withDensity(only.densityAcross(), only.densityDown());
      if (own.isStretched() || Math.abs(only.densityAcross() / only.densityDown() - 1) < 0.5) {
        return own;
      }
    }
    SizeLimit.PIXELS.check(images.stream().mapToLong(PlacedImage::pixels).sum() / 2);
    for (PlacedImage placed : images) {
      PdfImages.requireWhole(placed.image);
    }
    return StoredPicture.of(GreyConversion.of(drawn(document, paper)))
        .noting("Read as the page shows it, with its crop and layers.");
  }

  private BufferedImage drawn(PDDocument document, PDPage paper) throws IOException {
    double scale = Math.min(Math.sqrt(MOST_PIXELS / size()), density());
    Rectangle2D shown = toViewer(paper).createTransformedShape(area).getBounds2D();
    long width = Math.max(1, Math.round(shown.getWidth() * scale));
    long height = Math.max(1, Math.round(shown.getHeight() * scale));
    SizeLimit.PIXELS.check(width, height);
    var canvas = new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = canvas.createGraphics();
    try {
      pen.setBackground(Color.WHITE);
      pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
      pen.translate(-shown.getX() * scale, -shown.getY() * scale);
      pen.scale(scale, scale);
      renderer(document).renderPageToGraphics(page, pen, 1, 1, RenderDestination.VIEW);
    } finally {
      pen.dispose();
    }
    return canvas;
  }

  /**
   * That of the finest image that makes up a fair part of the region, so that a stamp does not set
   * it.
   */
  private double density() {
    double largest =
        images.stream()
            .mapToDouble(placed -> placed.visible.getWidth() * placed.visible.getHeight())
            .max()
            .orElse(0);
    return images.stream()
        .filter(placed -> placed.visible.getWidth() * placed.visible.getHeight() > largest / 20)
        .mapToDouble(placed -> Math.max(placed.densityAcross(), placed.densityDown()))
        .max()
        .orElse(DRAWING_DENSITY);
  }

  /**
   * It leaves out the images of other regions, which would cost time, or put one face in two
   * regions.
   */
  private PDFRenderer renderer(PDDocument document) {
    return new PDFRenderer(document) {
      @Override
      protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
        return new PageDrawer(parameters) {
          @Override
          public void drawImage(PDImage image) throws IOException {
            if (images.stream().anyMatch(placed -> PdfImages.same(placed.image, image))) {
              super.drawImage(image);
            }
          }
        };
      }
    };
  }

  /** From the page's own space to points from the top left of the page as it is shown. */
  private static AffineTransform toViewer(PDPage paper) {
    var turned = AffineTransform.getQuadrantRotateInstance(paper.getRotation() / 90);
    turned.scale(1, -1);
    Rectangle2D box =
        turned.createTransformedShape(paper.getCropBox().toGeneralPath()).getBounds2D();
    turned.preConcatenate(AffineTransform.getTranslateInstance(-box.getX(), -box.getY()));
    return turned;
  }
}
