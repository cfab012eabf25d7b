package tragus.ui.viewer;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import tragus.vision.Picture;

/**
 * A picture at every halved size, cut to what is in view. A scanned page is far larger than any
 * texture, and shrinking it in one step would lose its pencil lines.
 */
final class Mipmap {
  private static final int SLACK = 512;

  /** Part of one level, and the area of the full picture that it covers. */
  record Cut(int level, Image image, Rectangle2D area) {}

  private final List<Picture> levels = new ArrayList<>();
  private @Nullable Cut last;

  Mipmap(Picture picture) {
    levels.add(picture);
  }

  /** The cut for this view of the full picture, or null if none of the picture is in view. */
  @Nullable Cut cut(Bounds view, double screenPixelsPerPixel) {
    int level = Math.max(0, Math.getExponent(1 / screenPixelsPerPixel));
    while (levels.size() <= level) {
      levels.add(halved(levels.getLast()));
    }
    Picture picture = levels.get(level);
    int step = 1 << level;
    int left = Math.clamp((long) Math.floor(view.getMinX() / step), 0, picture.width());
    int top = Math.clamp((long) Math.floor(view.getMinY() / step), 0, picture.height());
    int right = Math.clamp((long) Math.ceil(view.getMaxX() / step) + 1, 0, picture.width());
    int bottom = Math.clamp((long) Math.ceil(view.getMaxY() / step) + 1, 0, picture.height());
    if (left == right || top == bottom) {
      return null;
    }
    if (last == null
        || last.level != level
        || !last.area.contains(area(left, top, right, bottom, step))) {
      left = Math.max(0, left - SLACK);
      top = Math.max(0, top - SLACK);
      right = Math.min(picture.width(), right + SLACK);
      bottom = Math.min(picture.height(), bottom + SLACK);
      var image = new WritableImage(right - left, bottom - top);
      image
          .getPixelWriter()
          .setPixels(
              0,
              0,
              right - left,
              bottom - top,
              PixelFormat.getIntArgbInstance(),
              picture.argb(),
              top * picture.width() + left,
              picture.width());
      last = new Cut(level, image, area(left, top, right, bottom, step));
    }
    return last;
  }

  private static Rectangle2D area(int left, int top, int right, int bottom, double step) {
    return new Rectangle2D(
        left * step - 0.5, top * step - 0.5, (right - left) * step, (bottom - top) * step);
  }

  private static Picture halved(Picture full) {
    int width = (full.width() + 1) / 2;
    int height = (full.height() + 1) / 2;
    int[] from = full.argb();
    int[] argb = new int[width * height];
    for (int row = 0; row < height; row++) {
      int upper = 2 * row * full.width();
      int lower = Math.min(2 * row + 1, full.height() - 1) * full.width();
      for (int column = 0; column < width; column++) {
        int left = 2 * column;
        int right = Math.min(left + 1, full.width() - 1);
        argb[row * width + column] =
            mean(
                mean(from[upper + left], from[upper + right]),
                mean(from[lower + left], from[lower + right]));
      }
    }
    return new Picture(width, height, argb);
  }

  /** The mean of each of the four bytes at once. */
  private static int mean(int a, int b) {
    return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
  }
}
