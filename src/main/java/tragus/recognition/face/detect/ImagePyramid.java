package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.List;
import tragus.core.sample.Raster;
import tragus.vision.Filters;

/** A picture and its halvings, from which a view costs the same whatever the picture's size. */
final class ImagePyramid {
  private final List<Raster> levels = new ArrayList<>();

  ImagePyramid(Raster picture) {
    levels.add(picture);
    while (Math.min(levels.getLast().width(), levels.getLast().height()) >= 32) {
      levels.add(halved(levels.getLast()));
    }
  }

  int width() {
    return levels.getFirst().width();
  }

  int height() {
    return levels.getFirst().height();
  }

  Offset centre() {
    return new Offset((width() - 1) / 2.0, (height() - 1) / 2.0);
  }

  boolean contains(Offset point) {
    return levels.getFirst().contains(point.x(), point.y());
  }

  /**
   * An upright view centred on the frame's origin, one pixel to its unit. Blurring by {@code sigma}
   * view pixels turns pencil strokes into the shading that the cascades know from photos.
   */
  Raster view(FaceAxes pixels, int width, int height, double sigma) {
    int level = Math.clamp(Math.getExponent(pixels.unit() * 1.3), 0, levels.size() - 1);
    Raster source = levels.get(level);
    double shrink = 1.0 / (1 << level);
    Offset corner = pixels.inPicture(new Offset((1 - width) / 2.0, (1 - height) / 2.0));
    double left = (corner.x() + 0.5) * shrink - 0.5;
    double top = (corner.y() + 0.5) * shrink - 0.5;
    double cos = pixels.unit() * shrink * Math.cos(pixels.roll());
    double sin = pixels.unit() * shrink * Math.sin(pixels.roll());
    // Raster.of would cost a call for each pixel, and most of the locator's pixels pass here.
    float[] sampled = new float[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        sampled[y * width + x] = source.between(left + cos * x - sin * y, top + sin * x + cos * y);
      }
    }
    return Filters.gaussian(new Raster(width, height, sampled), sigma);
  }

  private static Raster halved(Raster image) {
    return Raster.of(
        image.width() / 2,
        image.height() / 2,
        (x, y) ->
            (image.at(2 * x, 2 * y)
                    + image.at(2 * x + 1, 2 * y)
                    + image.at(2 * x, 2 * y + 1)
                    + image.at(2 * x + 1, 2 * y + 1))
                / 4);
  }
}
