package tragus.recognition.face.render;

import java.util.SplittableRandom;
import tragus.core.sample.Raster;
import tragus.vision.Filters;
import tragus.vision.Gradient;

/** Ways to draw a photo in pencil. Each gives the darkness of every pixel, from 0 to 1. */
enum SketchStyle {
  /** Soft strokes wherever the photo is darker than its surroundings. */
  DODGE,
  /** The same, over shading that keeps the photo's dark areas. */
  SHADED,
  /** Bold strokes along dark lines, from a difference of Gaussians. */
  DARK_LINES,
  /** Broad strokes along edges, from the gradient. */
  EDGES,
  /** Thin outlines along the crests of edges. */
  OUTLINES,
  /** Outlines and dark lines together. */
  LINE_DRAWING;

  Raster darkness(Raster photo, SplittableRandom random) {
    return switch (this) {
      case DODGE -> {
        double pressure = random.nextDouble(1.5, 3);
        yield dodged(photo, random.nextDouble(3, 8))
            .map(ratio -> Math.min(1, pressure * (1 - ratio) / (1 + (1 - ratio))));
      }
      case SHADED -> {
        double lightening = random.nextDouble(1.2, 2);
        yield SmoothField.combined(
            dodged(photo, 5),
            Filters.gaussian(photo, 2),
            (ratio, tone) -> 1 - ratio * ratio * Math.min(1, 0.25 + lightening * tone));
      }
      case DARK_LINES -> darkLines(photo, random.nextDouble(1, 2), random.nextDouble(0.7, 0.85));
      case EDGES ->
          strongest(
              Gradient.of(Filters.gaussian(photo, random.nextDouble(1, 2))).polar().length(),
              random.nextDouble(0.55, 0.75),
              2);
      case OUTLINES -> outlines(photo, random);
      case LINE_DRAWING ->
          SmoothField.combined(outlines(photo, random), darkLines(photo, 1.5, 0.88), Math::max);
    };
  }

  private static Raster dodged(Raster photo, double surround) {
    return SmoothField.combined(
        Filters.gaussian(photo, 0.9),
        Filters.gaussian(photo, surround),
        (centre, around) -> Math.min(1, (centre + 0.03) / (around + 0.03)));
  }

  private static Raster darkLines(Raster photo, double width, double blank) {
    Raster depth =
        SmoothField.combined(
            Filters.gaussian(photo, width),
            Filters.gaussian(photo, 1.7 * width),
            (fine, coarse) -> (coarse - fine) / (coarse + 0.15));
    return strongest(depth, blank, 1);
  }

  private static Raster outlines(Raster photo, SplittableRandom random) {
    Gradient slope =
        Gradient.of(Filters.gaussian(photo.map(Math::sqrt), random.nextDouble(1.3, 2.2)));
    Raster steepness = slope.polar().length();
    double faintest = SmoothField.quantile(steepness, random.nextDouble(0.55, 0.8)) + 1e-5;
    Raster crests =
        Raster.of(
            photo.width(),
            photo.height(),
            (c, r) -> {
              float own = steepness.at(c, r);
              if (own < faintest) {
                return 0;
              }
              float across = slope.x().at(c, r) / own;
              float down = slope.y().at(c, r) / own;
              return own >= steepness.between(c + across, r + down)
                      && own >= steepness.between(c - across, r - down)
                  ? 1
                  : 0;
            });
    return Filters.gaussian(crests, 0.8).map(dark -> Math.min(0.9, 1.4 * dark));
  }

  /** Leaves this share of the paper blank, and presses harder as the strength rises past it. */
  private static Raster strongest(Raster strength, double blank, double softness) {
    double least = Math.max(1e-4, SmoothField.quantile(strength, blank));
    return strength.map(
        value -> {
          double over = Math.max(0, value - least) / (softness * least);
          return 0.85 * over / Math.sqrt(1 + over * over);
        });
  }
}
