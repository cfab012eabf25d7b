package tragus.ui.kit;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import tragus.vision.Picture;

/** Between Tragus's pictures and JavaFX's. */
public final class Images {
  private Images() {}

  public static Image of(Picture picture) {
    int width = picture.width();
    var image = new WritableImage(width, picture.height());
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            width,
            picture.height(),
            PixelFormat.getIntArgbInstance(),
            picture.argb(),
            0,
            width);
    return image;
  }

  public static Picture picture(Image image) {
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] argb = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
    return new Picture(width, height, argb);
  }

  public static Color colour(int argb) {
    return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255);
  }
}
