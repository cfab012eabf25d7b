package tragus.ui.surface;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.SurfaceType;
import tragus.recognition.method.AlignedPair;
import tragus.ui.viewer.ColourRamp;
import tragus.ui.viewer.TypeLegend;
import tragus.vision.Palette;
import tragus.vision.Picture;

/** What the colour of a surface says. */
public enum Colouring {
  PLAIN("Plain"),
  TYPE("Surface type"),
  DEPTH("Depth"),
  MEAN("Curvature H"),
  GAUSSIAN("Curvature K"),
  DISTANCE("Distance");

  /** Those that need no second ear. */
  public static final List<Colouring> OF_ONE_SURFACE = List.of(PLAIN, TYPE, DEPTH, MEAN, GAUSSIAN);

  /** A violet that no scale uses. */
  static final int FILLED = 0xff8f5bff;

  private static final int CLAY = 0xffd9d2c7;

  private final String label;

  Colouring(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** A colour for each pixel of the surface, with what was filled in set apart. */
  Picture of(Surface surface, @Nullable SurfaceType isolated) {
    Raster z = surface.points.z();
    Picture picture =
        switch (this) {
          case PLAIN -> Picture.coloured(z, _ -> CLAY);
          case TYPE -> TypeLegend.picture(surface.types, isolated);
          case DEPTH -> depth(z);
          case MEAN -> Palette.picture(Stage.MEAN_CURVATURE, surface.mean);
          case GAUSSIAN -> Palette.picture(Stage.GAUSSIAN_CURVATURE, surface.gaussian);
          case DISTANCE ->
              surface.distance == null
                  ? Picture.coloured(z, _ -> CLAY)
                  : Palette.signed(surface.distance, AlignedPair.REACH_MM);
        };
    int[] argb = picture.argb();
    for (int i = 0; i < argb.length; i++) {
      boolean filled = surface.measured.values()[i] <= 0.5 && !Float.isNaN(z.values()[i]);
      argb[i] = filled ? FILLED : argb[i] == 0 ? 0xff8c8c8c : argb[i];
    }
    return picture;
  }

  private static Picture depth(Raster z) {
    double far = z.quantile(0.02);
    double span = Math.max(1e-6, z.quantile(0.998) - far);
    return Picture.coloured(z, value -> ColourRamp.at((value - far) / span));
  }
}
