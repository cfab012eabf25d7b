package tragus.io.image;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.image.still.RawImage;

/** The counts of a file that become black and white. */
record IntensityWindow(double low, double high) {
  /** Dead pixels and a hot lamp must not take the contrast from the face. */
  private static final double CLIPPED_SHARE = 0.005;

  static IntensityWindow of(RawImage counts, Modality modality, List<String> notes) {
    Raster raster = counts.raster();
    if (!counts.isDeep()) {
      if (modality == Modality.THERMAL && counts.coloured()) {
        notes.add(
            "The picture has false colours, whose greys need not follow temperature. Prefer a grey or 16-bit export.");
      }
      return new IntensityWindow(0, counts.white());
    }
    IntensityWindow whole = new IntensityWindow(0, counts.white());
    IntensityWindow window;
    if (modality == Modality.THERMAL) {
      window =
          new IntensityWindow(raster.quantile(CLIPPED_SHARE), raster.quantile(1 - CLIPPED_SHARE));
    } else if (Double.isNaN(counts.white())) {
      double low = raster.quantile(0);
      double high = raster.quantile(1);
      window = low >= 0 && high <= 1 ? new IntensityWindow(0, 1) : new IntensityWindow(low, high);
    } else {
      window = new IntensityWindow(0, Math.min(counts.white(), sensorWhite(raster)));
    }
    if (Double.isNaN(window.low)) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, "No pixel of the image has a value.");
    }
    if (!window.equals(whole)) {
      notes.add(
          "Windowed from " + plain(window.low) + " (black) to " + plain(window.high) + " (white).");
    }
    return window;
  }

  /** Scales in place, as a large scan has no room for a copy. A pixel with no value is black. */
  Raster apply(Raster counts) {
    float[] values = counts.values();
    double span = high > low ? high - low : 1;
    for (int i = 0; i < values.length; i++) {
      float grey = (float) ((values[i] - low) / span);
      values[i] = grey > 0 ? Math.min(grey, 1) : 0;
    }
    return counts;
  }

  /** Cameras of 8 to 14 bits save their counts unscaled in 16, which would look black. */
  private static int sensorWhite(Raster counts) {
    float brightest = 0;
    for (float count : counts.values()) {
      brightest = Math.max(brightest, count);
    }
    int white = 255;
    while (white < brightest) {
      white = 4 * white + 3;
    }
    return white;
  }

  private static String plain(double count) {
    return new BigDecimal(count, new MathContext(6)).stripTrailingZeros().toPlainString();
  }
}
