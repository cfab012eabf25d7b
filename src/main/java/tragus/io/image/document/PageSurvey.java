package tragus.io.image.document;

import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.contentstream.PDFGraphicsStreamEngine;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.blend.BlendMode;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.io.SizeLimit;

/**
 * Goes through a PDF page without drawing it, to learn where its pictures lie and what covers them.
 */
final class PageSurvey extends PDFGraphicsStreamEngine {
  /** In the page's own space, as its crop box is. */
  static final class PlacedImage {
    final PDImage image;
    final AffineTransform place;
    final Rectangle2D visible;

    /** Whether the page shows other pixels there than the image's own. */
    boolean altered;

    PlacedImage(PDImage image, AffineTransform place, Rectangle2D visible) {
      this.image = image;
      this.place = place;
      this.visible = visible;
    }

    long pixels() {
      return (long) image.getWidth() * image.getHeight();
    }

    double densityAcross() {
      return image.getWidth() / Math.hypot(place.getScaleX(), place.getShearY());
    }

    double densityDown() {
      return image.getHeight() / Math.hypot(place.getShearX(), place.getScaleY());
    }
  }

  /** Points by which a frame round a picture, or a rounded crop, may reach into it. */
  private static final double HAIR = 0.3;

  private static final int MOST_IMAGES = 5000;

  final List<PlacedImage> images = new ArrayList<>();
  int curves;
  long steps;

  private final Path2D path = new Path2D.Double();
  private boolean clipping;

  private PageSurvey(PDPage page, long stepsBefore) {
    super(page);
    steps = stepsBefore;
  }

  static PageSurvey of(PDPage page, long stepsBefore) throws IOException {
    var survey = new PageSurvey(page, stepsBefore);
    survey.processPage(page);
    for (PDAnnotation annotation : page.getAnnotations(one -> !one.isHidden() && !one.isNoView())) {
      if (annotation.getRectangle() != null && !"Link".equals(annotation.getSubtype())) {
        survey.cover(annotation.getRectangle().toGeneralPath().getBounds2D());
        survey.showAnnotation(annotation);
      }
    }
    return survey;
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    SizeLimit.DRAWING_STEPS.check(++steps);
    super.processOperator(operator, operands);
  }

  /** PDFBox would pass over a picture that is missing or damaged, and show the page without it. */
  @Override
  protected void operatorException(Operator operator, List<COSBase> operands, IOException e)
      throws IOException {
    if (operator.getName().equals("Do")) {
      throw e;
    }
    super.operatorException(operator, operands, e);
  }

  @Override
  public void drawImage(PDImage image) {
    PDGraphicsState state = getGraphicsState();
    AffineTransform place = state.getCurrentTransformationMatrix().createAffineTransform();
    Rectangle2D whole =
        place.createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1)).getBounds2D();
    Area clip = state.getCurrentClippingPath();
    var placed = new PlacedImage(image, place, whole.createIntersection(clip.getBounds2D()));
    cover(placed.visible);
    boolean square =
        Math.abs(Math.abs(place.getDeterminant()) / whole.getWidth() / whole.getHeight() - 1)
            < 1e-3;
    placed.altered =
        !square
            || !clip.contains(inset(whole))
            || state.getNonStrokeAlphaConstant() < 1
            || state.getSoftMask() != null
            || !state.getBlendMode().equals(BlendMode.NORMAL);
    if (images.size() == MOST_IMAGES) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          "A page is past the limit of 5,000 pictures. Export it as PNG.");
    }
    images.add(placed);
  }

  @Override
  protected void showGlyph(Matrix place, PDFont font, int code, Vector advance) {
    // Text that was recognised in a scan lies over it unseen.
    if (getGraphicsState().getTextState().getRenderingMode() != RenderingMode.NEITHER) {
      cover(
          place
              .createAffineTransform()
              .createTransformedShape(
                  new Rectangle2D.Double(0, 0, Math.max(0.2, advance.getX()), 0.7))
              .getBounds2D());
    }
  }

  private void cover(Rectangle2D painted) {
    images.forEach(placed -> placed.altered |= inset(placed.visible).intersects(painted));
  }

  private static Rectangle2D inset(Rectangle2D box) {
    return new Rectangle2D.Double(
        box.getX() + HAIR,
        box.getY() + HAIR,
        box.getWidth() - 2 * HAIR,
        box.getHeight() - 2 * HAIR);
  }

  @Override
  public void appendRectangle(Point2D a, Point2D b, Point2D c, Point2D d) {
    path.moveTo(a.getX(), a.getY());
    List.of(b, c, d).forEach(corner -> path.lineTo(corner.getX(), corner.getY()));
    path.closePath();
  }

  @Override
  public void moveTo(float x, float y) {
    path.moveTo(x, y);
  }

  @Override
  public void lineTo(float x, float y) {
    path.lineTo(x, y);
  }

  @Override
  public void curveTo(float x1, float y1, float x2, float y2, float x3, float y3) {
    curves++;
    path.curveTo(x1, y1, x2, y2, x3, y3);
  }

  @Override
  public @Nullable Point2D getCurrentPoint() {
    return path.getCurrentPoint();
  }

  @Override
  public void closePath() {
    if (path.getCurrentPoint() != null) {
      path.closePath();
    }
  }

  @Override
  public void clip(int windingRule) {
    path.setWindingRule(windingRule);
    clipping = true;
  }

  @Override
  public void endPath() {
    if (clipping) {
      getGraphicsState().intersectClippingPath(new Area(path));
    }
    clipping = false;
    path.reset();
  }

  /** A frame that runs along a picture's edge leaves the picture as it is. */
  @Override
  public void strokePath() {
    images.forEach(
        placed ->
            placed.altered |=
                !path.contains(inset(placed.visible))
                    && inset(placed.visible).intersects(grown(path.getBounds2D())));
    endPath();
  }

  private static Rectangle2D grown(Rectangle2D box) {
    return new Rectangle2D.Double(
        box.getX(), box.getY(), Math.max(box.getWidth(), 1e-3), Math.max(box.getHeight(), 1e-3));
  }

  @Override
  public void fillPath(int windingRule) {
    cover(path.getBounds2D());
    endPath();
  }

  @Override
  public void fillAndStrokePath(int windingRule) {
    fillPath(windingRule);
  }

  @Override
  public void shadingFill(COSName shading) {
    cover(getGraphicsState().getCurrentClippingPath().getBounds2D());
  }
}
