package tragus.recognition.face.prepare;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.sample.Raster;
import tragus.io.SizeLimit;
import tragus.records.searches.Step;
import tragus.vision.Picture;

/** Applies preparation steps. {@code StrictMath} makes them replay to the same pixels anywhere. */
public final class Preparation {
  private Preparation() {}

  public static Raster apply(Raster original, List<Step> steps) {
    Raster image = original;
    for (Step step : steps) {
      image =
          switch (step) {
            case Step.Crop crop -> cropped(image, crop);
            case Step.Rotate rotate -> rotated(image, rotate.degrees());
            case Step.Levels levels -> stretched(image, levels);
            case Step.Gamma gamma -> withGamma(image, gamma.gamma());
            case Step.Aspect aspect -> widened(image, aspect.widen());
            case Step.Equalise equalise ->
                image.map(Enhancement.equalising(image, equalise.amount()));
            case Step.Sharpen sharpen -> Enhancement.sharpened(image, sharpen);
            case Step.Denoise denoise -> Enhancement.denoised(image, denoise.noise());
            case Step.Deblock deblock -> Enhancement.deblocked(image, deblock.edge());
            case Step.Deinterlace field -> Enhancement.deinterlaced(image, field.lower());
            case Step.Invert _ -> image.map(grey -> 1 - grey);
            case Step.Mirror _ -> image.mirrored();
            case Step.Frame _ -> image; // The reader has taken it.
            case Step.Window _ -> image; // The reader has applied it, to the raw counts.
          };
    }
    return image;
  }

  /** The reader applies it, to the raw counts. */
  public static Optional<Step.Window> window(List<Step> steps) {
    return steps.reversed().stream()
        .filter(Step.Window.class::isInstance)
        .map(Step.Window.class::cast)
        .findFirst();
  }

  /** The steps applied to red, green and blue in turn. */
  public static Picture apply(Picture original, List<Step> steps) {
    if (steps.stream()
        .allMatch(step -> step instanceof Step.Frame || step instanceof Step.Window)) {
      return original;
    }
    int width = original.width();
    List<Raster> channels =
        Stream.of(16, 8, 0)
            .map(
                shift ->
                    Raster.of(
                        width,
                        original.height(),
                        (c, r) -> ((original.argb()[r * width + c] >> shift) & 255) / 255.0))
            .toList();
    for (Step step : steps) {
      channels = apply(channels, step);
    }
    int[] argb = new int[channels.getFirst().values().length];
    Arrays.fill(argb, 255);
    for (Raster channel : channels) {
      Arrays.setAll(
          argb, i -> argb[i] << 8 | Math.clamp(Math.round(255 * channel.values()[i]), 0, 255));
    }
    return new Picture(channels.getFirst().width(), channels.getFirst().height(), argb);
  }

  /** One tone curve serves all three, or equalising would change the colours. */
  private static List<Raster> apply(List<Raster> channels, Step step) {
    if (step instanceof Step.Equalise equalise) {
      Raster red = channels.get(0);
      DoubleUnaryOperator curve =
          Enhancement.equalising(
              Raster.of(
                  red.width(),
                  red.height(),
                  (c, r) ->
                      0.299 * red.at(c, r)
                          + 0.587 * channels.get(1).at(c, r)
                          + 0.114 * channels.get(2).at(c, r)),
              equalise.amount());
      return channels.stream().map(channel -> channel.map(curve)).toList();
    }
    return Parallel.map(channels, channel -> apply(channel, List.of(step)));
  }

  private static Raster widened(Raster image, double factor) {
    Enhancement.require(factor, 0.25, 4, "The aspect");
    long width = Math.round(image.width() * Math.max(1, factor));
    long height = Math.round(image.height() / Math.min(1, factor));
    SizeLimit.PIXELS.check(width, height);
    return image.stretched((int) width, (int) height);
  }

  private static Raster cropped(Raster image, Step.Crop crop) {
    if (crop.width() < 1
        || crop.height() < 1
        || !image.contains(crop.left(), crop.top())
        || !image.contains(crop.left() - 1.0 + crop.width(), crop.top() - 1.0 + crop.height())) {
      throw new Problem(
          "The crop does not lie within the image, which is "
              + image.width()
              + " × "
              + image.height()
              + " pixels at that step.");
    }
    return Raster.of(
        crop.width(), crop.height(), (c, r) -> image.at(crop.left() + c, crop.top() + r));
  }

  private static Raster rotated(Raster image, double degrees) {
    if (!(Math.abs(degrees) <= 360)) {
      throw new Problem("A rotation must be from -360 to 360 degrees.");
    }
    double cos = StrictMath.cos(Math.toRadians(degrees));
    double sin = StrictMath.sin(Math.toRadians(degrees));
    long width = Math.round(Math.abs(cos) * image.width() + Math.abs(sin) * image.height());
    long height = Math.round(Math.abs(sin) * image.width() + Math.abs(cos) * image.height());
    if (width * height > 250_000_000) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED, "The rotated image would be too large. Crop it first.");
    }
    return Raster.of(
        (int) width,
        (int) height,
        (c, r) -> {
          double x = c - (width - 1) / 2.0;
          double y = r - (height - 1) / 2.0;
          double column = cos * x + sin * y + (image.width() - 1) / 2.0;
          double row = cos * y - sin * x + (image.height() - 1) / 2.0;
          // The new corners are plain white, so that nobody takes them for part of the picture.
          boolean outside =
              column < -0.5
                  || row < -0.5
                  || column > image.width() - 0.5
                  || row > image.height() - 0.5;
          return outside ? 1 : image.between(column, row);
        });
  }

  private static Raster stretched(Raster image, Step.Levels levels) {
    if (!(0 <= levels.black() && levels.black() < levels.white() && levels.white() <= 1)) {
      throw new Problem("Levels run from 0 to 1, with black below white.");
    }
    return image.map(
        grey -> Math.clamp((grey - levels.black()) / (levels.white() - levels.black()), 0, 1));
  }

  private static Raster withGamma(Raster image, double gamma) {
    if (!(gamma >= 0.1 && gamma <= 10)) {
      throw new Problem("Gamma must be from 0.1 to 10.");
    }
    return image.map(grey -> StrictMath.pow(Math.max(0, grey), 1 / gamma));
  }
}
