package tragus.recognition.face.align;

import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.vision.Filters;

/**
 * Geometric normalisation (section 3.1): an aligned picture's size, and where the eyes go in it.
 */
public record FaceAlignment(int width, int height, Eyes eyes) {
  public static final FaceAlignment PAPER =
      new FaceAlignment(200, 250, new Eyes(62.5, 115, 137.5, 115));

  /** Sampling further apart than this skips pixels, and with them a sketch's thin lines. */
  private static final double WIDEST_STEP = 1.4;

  /** The face turned, scaled and cut to fit. Past the image's edge, the edge repeats. */
  public Raster cut(Sample.Face face) {
    Eyes from = face.landmarks();
    if (!(from.distance() >= 1 && from.distance() < 1e6)) {
      throw new Problem("The eyes must be two different points in the image. Place them again.");
    }
    double dx = eyes.rightX() - eyes.leftX();
    double dy = eyes.rightY() - eyes.leftY();
    double ex = from.rightX() - from.leftX();
    double ey = from.rightY() - from.leftY();
    double cos = (ex * dx + ey * dy) / (dx * dx + dy * dy);
    double sin = (ey * dx - ex * dy) / (dx * dx + dy * dy);
    double x = from.leftX() - cos * eyes.leftX() + sin * eyes.leftY();
    double y = from.leftY() - sin * eyes.leftX() - cos * eyes.leftY();
    var map = new Affine(cos, -sin, x, sin, cos, y);
    double step = Math.hypot(cos, sin);
    return step > WIDEST_STEP ? reduced(face.image(), map, step) : sampled(face.image(), map);
  }

  /** From the frame's column and row to the image's. */
  private record Affine(double xx, double xy, double x, double yx, double yy, double y) {}

  /** Averages only the part of the image that the frame covers, since a page may be huge. */
  private Raster reduced(Raster image, Affine m, double step) {
    int[] across = span(m.x, m.xx * width, m.xy * height, step, image.width());
    int[] down = span(m.y, m.yx * width, m.yy * height, step, image.height());
    int w = across[1] - across[0] + 1;
    int h = down[1] - down[0] + 1;
    float[] part = new float[w * h];
    for (int row = 0; row < h; row++) {
      int start = (down[0] + row) * image.width() + across[0];
      System.arraycopy(image.values(), start, part, row * w, w);
    }
    Raster small =
        Filters.resized(
            new Raster(w, h, part), (int) Math.ceil(w / step), (int) Math.ceil(h / step));
    double sx = small.width() / (double) w;
    double sy = small.height() / (double) h;
    double x = (m.x - across[0] + 0.5) * sx - 0.5;
    double y = (m.y - down[0] + 0.5) * sy - 0.5;
    return sampled(small, new Affine(m.xx * sx, m.xy * sx, x, m.yx * sy, m.yy * sy, y));
  }

  private static int[] span(double corner, double a, double b, double margin, int size) {
    double low = corner + Math.min(a, 0) + Math.min(b, 0) - margin;
    double high = corner + Math.max(a, 0) + Math.max(b, 0) + margin;
    return new int[] {(int) Math.clamp(low, 0, size - 1), (int) Math.clamp(high, 0, size - 1)};
  }

  private Raster sampled(Raster image, Affine m) {
    float[] values = new float[width * height];
    for (int row = 0; row < height; row++) {
      sampleRow(image, m.x + m.xy * row, m.y + m.yy * row, m, values, row * width);
    }
    return new Raster(width, height, values);
  }

  /** What {@link Raster#between} gives, without its care for the edge where none is near. */
  private void sampleRow(
      Raster image, double startX, double startY, Affine m, float[] into, int at) {
    float[] pixels = image.values();
    int stride = image.width();
    int lastColumn = stride - 1;
    int lastRow = image.height() - 1;
    for (int column = 0; column < width; column++) {
      double x = startX + m.xx * column;
      double y = startY + m.yx * column;
      if (x >= 0 && y >= 0 && x < lastColumn && y < lastRow) {
        int left = (int) x;
        int top = (int) y;
        int corner = top * stride + left;
        float across = (float) (x - left);
        float upper = pixels[corner] + across * (pixels[corner + 1] - pixels[corner]);
        float lower =
            pixels[corner + stride]
                + across * (pixels[corner + stride + 1] - pixels[corner + stride]);
        into[at + column] = upper + (float) (y - top) * (lower - upper);
      } else {
        into[at + column] = image.between(x, y);
      }
    }
  }
}
