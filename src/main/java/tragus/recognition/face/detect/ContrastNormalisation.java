package tragus.recognition.face.detect;

import tragus.core.sample.Raster;
import tragus.vision.Filters;

/** Ways to make a view independent of its exposure. Each result runs from about 0 to 1. */
enum ContrastNormalisation {
  /** The contrast is stretched, so that faint pencil and dim photos count like any other. */
  STRETCHED,
  /** Broad shadows, such as a hat's, are divided out first. */
  EVENED,
  /** Each neighbourhood is stretched by itself, or black print would drown a faint sketch. */
  LOCAL;

  private static final int GREY_LEVELS = 1024;
  private static final double CLIPPED_SHARE = 0.01;

  /** Stretching less contrast than this would turn the grain of blank paper into features. */
  private static final double LEAST_CONTRAST = 0.1;

  /** The view in this lighting, for faces with {@code eyeDistance} pixels between the eyes. */
  Raster of(Raster view, double eyeDistance) {
    return switch (this) {
      case STRETCHED -> stretched(view);
      case EVENED -> stretched(evened(view, 0.45 * eyeDistance));
      case LOCAL -> local(view, 2 * (int) Math.round(3 * eyeDistance) + 1);
    };
  }

  private static Raster evened(Raster view, double sigma) {
    Raster light = Filters.gaussian(view, sigma);
    return Raster.of(
        view.width(), view.height(), (x, y) -> 0.5 * view.at(x, y) / (light.at(x, y) + 0.1));
  }

  private static Raster local(Raster view, int side) {
    float[] mean = Filters.box(view, side).values();
    float[] square = Filters.box(view.map(grey -> grey * grey), side).values();
    float[] values = new float[mean.length];
    for (int i = 0; i < values.length; i++) {
      double deviation = Math.sqrt(Math.max(0, square[i] - mean[i] * mean[i]));
      values[i] = (float) (0.5 + (view.values()[i] - mean[i]) / (6 * deviation + LEAST_CONTRAST));
    }
    return new Raster(view.width(), view.height(), values);
  }

  private static Raster stretched(Raster view) {
    int[] counts = new int[GREY_LEVELS];
    for (float value : view.values()) {
      counts[Math.clamp((int) (value * GREY_LEVELS), 0, GREY_LEVELS - 1)]++;
    }
    double clipped = CLIPPED_SHARE * view.values().length;
    int low = 0;
    for (int below = counts[low]; below <= clipped; below += counts[low]) {
      low++;
    }
    int high = GREY_LEVELS - 1;
    for (int above = counts[high]; above <= clipped; above += counts[high]) {
      high--;
    }
    double black = (double) low / GREY_LEVELS;
    double contrast = Math.max(LEAST_CONTRAST, (double) (high - low) / GREY_LEVELS);
    return view.map(value -> Math.clamp((value - black) / contrast, 0, 1));
  }
}
