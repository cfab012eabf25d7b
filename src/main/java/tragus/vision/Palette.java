package tragus.vision;

import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.SurfaceType;

/** How each stage is coloured, the same in the window, in reports and in exported files. */
public final class Palette {
  private Palette() {}

  /**
   * Okabe and Ito's colours, which colour-blind people tell apart: convex is warm, concave cool.
   */
  public static int of(SurfaceType type) {
    return switch (type) {
      case PEAK -> 0xffd55e00;
      case RIDGE -> 0xffe69f00;
      case SADDLE_RIDGE -> 0xfff0e442;
      case NONE -> 0xff333333;
      case FLAT -> 0xffdddddd;
      case MINIMAL -> 0xffcc79a7;
      case PIT -> 0xff0072b2;
      case VALLEY -> 0xff56b4e9;
      case SADDLE_VALLEY -> 0xff009e73;
    };
  }

  public static Picture picture(Stage stage, Raster raster) {
    return switch (stage) {
      case FACE_CROP, GAUSSIAN, EAR_MEASURED -> Picture.grey(raster, 0, 1);
      case DOG, CSDN, SCAN_DEPTH, EAR_REGION ->
          Picture.grey(raster, raster.quantile(0.005), raster.quantile(0.995));
      case MEAN_CURVATURE, GAUSSIAN_CURVATURE, SCAN_MEAN_CURVATURE, SCAN_GAUSSIAN_CURVATURE ->
          signed(raster, raster.map(Math::abs).quantile(0.95));
      case SURFACE_TYPES, SCAN_SURFACE_TYPES ->
          Picture.coloured(raster, type -> of(SurfaceType.numbered((int) type)));
    };
  }

  /** Blue at {@code -reach}, through white at zero, to red at {@code reach}. */
  public static Picture signed(Raster raster, double reach) {
    return Picture.coloured(raster, value -> signed(reach > 0 ? value / reach : 0));
  }

  /** The colour of a value from −1 to 1. */
  public static int signed(double value) {
    int end = value < 0 ? 0x2166ac : 0xb2182b;
    double share = Math.min(1, Math.abs(value));
    int argb = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      argb |= (int) Math.round(247 + share * ((end >> shift & 255) - 247)) << shift;
    }
    return argb;
  }
}
