package tragus.recognition.face.align;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.ColourImage;
import tragus.core.sample.Eyes;
import tragus.core.sample.FivePoints;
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

  /** Eyes that are closer than this share of a face's size say nothing of its scale or roll. */
  private static final double PROFILE_SPAN = 0.4;

  /** The five points of the ArcFace template, on which most face networks are trained. */
  private static final FivePoints ARCFACE =
      new FivePoints(
          new Eyes(38.2946, 51.6963, 73.5318, 51.5014),
          56.0252,
          71.7366,
          41.5493,
          92.3655,
          70.7299,
          92.2041);

  /** The face turned, scaled and cut so that its eyes fit. */
  public Raster cut(Sample.Face face) {
    boolean profile = face.eyes().distance() < PROFILE_SPAN * face.landmarks().size();
    return cut(face.image(), placement(profile ? face.landmarks().frame() : face.eyes(), null));
  }

  /**
   * Where the frame lies in a face's image: by five points if there are any, and else by the eyes.
   */
  public SimilarityTransform placement(Eyes found, @Nullable FivePoints points) {
    if (points != null) {
      var place =
          SimilarityTransform.between(
              SimilarityTransform.between(ARCFACE.eyes(), eyes).apply(ARCFACE), points);
      if (!(place.scale() > 1e-3 && place.scale() < 1e5)) {
        throw new Problem(
            "The eyes, nose and mouth must be different points in the image. Place them again.");
      }
      return place;
    }
    if (!(found.distance() >= 1 && found.distance() < 1e6)) {
      throw new Problem("The eyes must be two different points in the image. Place them again.");
    }
    return SimilarityTransform.between(eyes, found);
  }

  /** What lies under the frame. Past the image's edge, the edge repeats. */
  public Raster cut(Raster image, SimilarityTransform place) {
    var map = new Affine(place.cos(), -place.sin(), place.x(), place.sin(), place.cos(), place.y());
    return place.scale() > WIDEST_STEP ? reduced(image, map, place.scale()) : sampled(image, map);
  }

  /** The same for red, green and blue, of which only the part under the frame is unpacked. */
  public List<Raster> cut(ColourImage image, SimilarityTransform place) {
    double margin = place.scale() + 1;
    int[] across =
        span(place.x(), place.cos() * width, -place.sin() * height, margin, image.width());
    int[] down = span(place.y(), place.sin() * width, place.cos() * height, margin, image.height());
    var inPart =
        new SimilarityTransform(
            place.cos(), place.sin(), place.x() - across[0], place.y() - down[0]);
    return IntStream.range(0, 3)
        .mapToObj(
            channel ->
                Raster.of(
                    across[1] - across[0] + 1,
                    down[1] - down[0] + 1,
                    (x, y) -> image.at(channel, across[0] + x, down[0] + y)))
        .map(plane -> cut(plane, inPart))
        .toList();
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
