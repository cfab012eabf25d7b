package tragus.ui.viewer;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.transform.Affine;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.SurfaceType;
import tragus.ui.words.DisplayText;
import tragus.vision.Palette;
import tragus.vision.Picture;

/**
 * A picture ready for a viewer. Pixel centres lie on whole coordinates.
 *
 * @param placement from the picture's pixels to the space that linked viewers share
 * @param home what "fit" shows, in that space
 */
public record ViewerImage(Picture picture, Readout readout, Affine placement, Rectangle2D home) {
  /** Says what a pixel holds. */
  @FunctionalInterface
  public interface Readout {
    String at(int column, int row);
  }

  public static ViewerImage of(Picture picture, Readout readout) {
    return new ViewerImage(
        picture,
        readout,
        new Affine(),
        new Rectangle2D(-0.5, -0.5, picture.width(), picture.height()));
  }

  /** An image that runs from 0 (black) to 1 (white). */
  public static ViewerImage grey(Raster image) {
    return of(Stage.FACE_CROP, image);
  }

  /** An original, which says each pixel's red, green and blue, or its grey. */
  public static ViewerImage photograph(Picture picture) {
    return of(
        picture,
        (column, row) -> {
          int argb = picture.argb()[row * picture.width() + column];
          int red = argb >> 16 & 255;
          int green = argb >> 8 & 255;
          int blue = argb & 255;
          return red == green && green == blue
              ? "grey " + red
              : "R " + red + "  G " + green + "  B " + blue;
        });
  }

  public static ViewerImage of(Stage stage, Raster raster) {
    return of(Palette.picture(stage, raster), (column, row) -> said(stage, raster.at(column, row)));
  }

  /**
   * A depth map lit from the upper left. As plain grey, an ear is lost in the depth of its head.
   */
  public static ViewerImage relief(Raster depth, double pitch) {
    Raster lit =
        Raster.of(
            depth.width(),
            depth.height(),
            (c, r) -> {
              double right = slope(depth.between(c - 1, r), depth.between(c + 1, r), pitch);
              double down = slope(depth.between(c, r - 1), depth.between(c, r + 1), pitch);
              double facing =
                  (0.4 * right + 0.45 * down + 0.8) / Math.sqrt(1 + right * right + down * down);
              return Float.isNaN(depth.at(c, r)) ? Double.NaN : facing;
            });
    return of(Picture.grey(lit, -0.25, 1.1), (c, r) -> said(Stage.SCAN_DEPTH, depth.at(c, r)));
  }

  private static double slope(float before, float after, double pitch) {
    return Float.isNaN(after - before) ? 0 : (after - before) / (2 * pitch);
  }

  /** Scaled into the place of another picture, so that the two zoom and pan together. */
  public ViewerImage fittedInto(Picture other) {
    double scale =
        Math.min(
            (double) other.width() / picture.width(), (double) other.height() / picture.height());
    var placed =
        new Affine(
            scale,
            0,
            (other.width() - 1 - scale * (picture.width() - 1)) / 2,
            0,
            scale,
            (other.height() - 1 - scale * (picture.height() - 1)) / 2);
    return new ViewerImage(
        picture, readout, placed, new Rectangle2D(-0.5, -0.5, other.width(), other.height()));
  }

  public ViewerImage recoloured(Picture other) {
    return new ViewerImage(other, readout, placement, home);
  }

  /** Turned and scaled so that the eyes of any two faces coincide, with room for hair and neck. */
  public ViewerImage alignedBy(Point2D left, Point2D right) {
    var aligned = new Affine();
    aligned.appendScale(100 / left.distance(right), 100 / left.distance(right));
    aligned.appendRotation(
        -Math.toDegrees(Math.atan2(right.getY() - left.getY(), right.getX() - left.getX())));
    aligned.appendTranslation(-left.midpoint(right).getX(), -left.midpoint(right).getY());
    return new ViewerImage(picture, readout, aligned, new Rectangle2D(-165, -200, 330, 440));
  }

  private static String said(Stage stage, float value) {
    if (Float.isNaN(value)) {
      return "no data";
    }
    return switch (stage) {
      case FACE_CROP, GAUSSIAN, DOG, CSDN -> DisplayText.decimal(value, 3);
      case SCAN_DEPTH, EAR_REGION -> DisplayText.decimal(value, 2) + " mm";
      case MEAN_CURVATURE, SCAN_MEAN_CURVATURE -> "H " + DisplayText.decimal(value, 4);
      case GAUSSIAN_CURVATURE, SCAN_GAUSSIAN_CURVATURE -> "K " + DisplayText.decimal(value, 4);
      case SURFACE_TYPES, SCAN_SURFACE_TYPES -> SurfaceType.numbered((int) value).label();
      case EAR_MEASURED -> value > 0.5 ? "measured" : "filled in";
    };
  }
}
