package tragus.io.image.still;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Raster;
import tragus.io.SizeLimit;
import tragus.vision.Picture;

/**
 * Turns stored samples to grey by one formula for every format. Colour profiles are left out, and
 * greys are rounded to the file's depth, so that a colour file and its grey copy give one raster.
 */
public final class GreyConversion {
  /** Colours are only for looking at, and a larger picture has no memory to spare for them. */
  private static final int MOST_IN_COLOUR = 25_000_000;

  private final float[] values;
  private final int width;
  private final int white;
  private float @Nullable [] rgb;
  private int filled;
  private boolean coloured;

  public GreyConversion(int width, int height, int white) {
    this.values = new float[SizeLimit.PIXELS.check(width, height)];
    this.width = width;
    this.white = white;
  }

  /** Reads the samples themselves: {@code getRGB} would bend greys by a gamma curve. */
  public static RawImage of(BufferedImage image) {
    ColorModel model = image.getColorModel();

    int bits = model instanceof IndexColorModel ? 8 : model.getComponentSize(0);
    int width = image.getWidth();
    int space = model.getColorSpace().getType();

    if (bits > 16 && model.getNumComponents() == 1) {
      var samples = image.getRaster();
      Raster.Field count = (x, y) -> (double) Integer.toUnsignedLong(samples.getSample(x, y, 0));
      return new RawImage(Raster.of(width, image.getHeight(), count), Double.NaN, false, null);
    }
    var greys = new GreyConversion(width, image.getHeight(), (1 << Math.clamp(bits, 8, 16)) - 1);
    int bands = image.getRaster().getNumBands();
    int[] samples = new int[width * bands];
    for (int row = 0; row < image.getHeight(); row++) {
      image.getRaster().getPixels(0, row, width, 1, samples);
      if (model instanceof IndexColorModel palette) {
        for (int at = 0; at < samples.length; at += bands) {
          int rgb = palette.getRGB(samples[at]);
          // A TIFF may keep the opacity in a band beside the palette's index.
          int alpha = bands > 1 ? samples[at + 1] : rgb >>> 24;
          greys.add(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, alpha, false);
        }
      } else {
        greys.rescale(samples, bands, model);
        greys.addRow(samples, bands, space, model);
      }
    }
    return greys.counts();
  }

  public static RawImage of(Picture picture) {
    var greys = new GreyConversion(picture.width(), picture.height(), 255);
    for (int argb : picture.argb()) {
      greys.add(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >>> 24, false);
    }
    return greys.counts();
  }

  /** The weights are those of ITU-R BT.601, in 16 binary places. */
  public void add(int red, int green, int blue) {
    if (!coloured && (red != green || green != blue)) {
      startColours();
    }
    if (rgb != null) {
      rgb[filled] = packed(red, green, blue);
    }
    values[filled++] = (int) ((19595L * red + 38470L * green + 7471L * blue + 32768) >> 16);
  }

  /** Lays the pixel on white paper. */
  void add(int red, int green, int blue, int alpha, boolean premultiplied) {
    double share = premultiplied ? 1 : alpha / (double) white;
    double paper = white - alpha + 0.5;
    add((int) (red * share + paper), (int) (green * share + paper), (int) (blue * share + paper));
  }

  /** Each value is the light that its ink lets through. */
  void addInks(int cyan, int magenta, int yellow, int black) {
    double share = black / (double) white;
    add((int) (cyan * share + 0.5), (int) (magenta * share + 0.5), (int) (yellow * share + 0.5));
  }

  public RawImage counts() {
    int height = values.length / width;
    return new RawImage(
        new Raster(width, height, values),
        white,
        coloured,
        rgb == null ? null : new Raster(width, height, rgb));
  }

  private void startColours() {
    coloured = true;
    if (values.length <= MOST_IN_COLOUR) {
      rgb = new float[values.length];
      for (int i = 0; i < filled; i++) {
        rgb[i] = packed((int) values[i], (int) values[i], (int) values[i]);
      }
    }
  }

  private int packed(int red, int green, int blue) {
    return white == 255
        ? red << 16 | green << 8 | blue
        : (red * 255 / white) << 16 | (green * 255 / white) << 8 | (blue * 255 / white);
  }

  private void addRow(int[] row, int bands, int space, ColorModel model) {
    int step = space == ColorSpace.TYPE_GRAY ? 0 : 1;
    if (space != ColorSpace.TYPE_GRAY
        && space != ColorSpace.TYPE_RGB
        && space != ColorSpace.TYPE_CMYK) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The image is neither grey, RGB nor CMYK. Save it as RGB.");
    }
    boolean opaque = !model.hasAlpha();
    int alpha = model.getNumColorComponents();
    for (int at = 0; at < row.length; at += bands) {
      if (space == ColorSpace.TYPE_CMYK) {
        addInks(white - row[at], white - row[at + 1], white - row[at + 2], white - row[at + 3]);
      } else if (opaque) {
        add(row[at], row[at + step], row[at + 2 * step]);
      } else {
        add(
            row[at],
            row[at + step],
            row[at + 2 * step],
            row[at + alpha],
            model.isAlphaPremultiplied());
      }
    }
  }

  /** Brings bands of another depth, such as the five and six bits of some BMP files, to ours. */
  private void rescale(int[] row, int bands, ColorModel model) {
    for (int band = 0; band < Math.min(bands, model.getNumComponents()); band++) {
      long most = (1L << model.getComponentSize(band)) - 1;
      for (int at = band; most != white && at < row.length; at += bands) {
        row[at] = (int) ((Integer.toUnsignedLong(row[at]) * white + most / 2) / most);
      }
    }
  }
}
