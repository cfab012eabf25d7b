package tragus.samples;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.image.ImageFile;
import tragus.io.range.RangeFile;
import tragus.io.video.Clip;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** Proposes what a file is, from the file alone. The analyst has the last word. */
public final class ModalityGuess {
  private ModalityGuess() {}

  /** The format decides where it can; then the name; then what the picture looks like. */
  public static Modality of(Path file) {
    try {
      if (Clip.isOne(file)) {
        return Modality.PHOTO;
      }
      if (RangeFile.recognises(file)) {
        return Modality.EAR;
      }
      if (ImageFile.isThermal(file)) {
        return Modality.THERMAL;
      }
      List<String> words =
          List.of(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).split("[^a-z]+", -1));
      return Arrays.stream(Modality.values())
          .filter(modality -> words.contains(modality.spelling()))
          .findFirst()
          .orElseGet(
              () ->
                  isDrawnOnPaper(Framing.reduced(ImageFile.picture(file, Modality.PHOTO), 64))
                      ? Modality.SKETCH
                      : Modality.PHOTO);
    } catch (Problem _) {
      return Modality.SKETCH; // Opening it will say what is wrong.
    }
  }

  /** Paper has one tint all over, and most of it stays nearly as light as its lightest part. */
  private static boolean isDrawnOnPaper(Picture picture) {
    Raster green =
        Raster.of(
            picture.width(),
            picture.height(),
            (c, r) -> picture.argb()[r * picture.width() + c] >> 8 & 255);
    Raster tint =
        Raster.of(
            picture.width(),
            picture.height(),
            (c, r) -> {
              int pixel = picture.argb()[r * picture.width() + c];
              return (pixel >> 16 & 255) - (pixel & 255);
            });
    // A grey studio portrait has a pale background too, but its face is darker.
    Raster middle =
        Raster.of(
            16,
            16,
            (c, r) ->
                green.between(green.width() * (c + 18) / 51.0, green.height() * (r + 19) / 51.0));
    return middle.quantile(0.5) > 0.76 * green.quantile(0.98)
        && tint.quantile(0.9) - tint.quantile(0.1) < 15
        && green.quantile(0.5) > 0.78 * green.quantile(0.98)
        && green.quantile(0.98) > 150;
  }
}
