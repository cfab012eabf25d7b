package tragus.recognition.face.embedding;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.io.text.Json;
import tragus.recognition.face.align.FaceAlignment;

/** How an embedder wants its picture, from the JSON file beside it. */
final class EmbedderInput {
  private static final int MOST_PIXELS = 2048;
  private static final double LEAST_EYE_SPAN = 0.1;

  final FaceAlignment frame;

  /** The name of the output that holds the embedding, or null if there is only one. */
  final @Nullable String output;

  private final boolean blueFirst;
  private final double[] means;
  private final double scale;

  /** The JSON file. A pixel from 0 to 255 loses its channel's mean and is then scaled. */
  record InputSettings(
      @Nullable String role,
      int width,
      int height,
      double @Nullable [] eyes,
      @Nullable String channels,
      double @Nullable [] mean,
      @Nullable Double scale,
      @Nullable String output) {}

  EmbedderInput(String json) {
    InputSettings settings = Json.read(json, InputSettings.class);
    int width = settings.width;
    int height = settings.height;
    if (Math.min(width, height) < 1 || Math.max(width, height) > MOST_PIXELS) {
      throw new Problem(
          "\"width\" and \"height\" must give the network's input size, from 1 to 2048.");
    }
    double[] at = settings.eyes;
    if (at == null || at.length != 4 || !(at[0] < at[2])) {
      throw new Problem(
          "\"eyes\" must be four numbers: x and y of the left eye in the input, then of the right.");
    }
    String order = settings.channels == null ? "rgb" : settings.channels.toLowerCase(Locale.ROOT);
    if (!Set.of("rgb", "bgr", "grey", "gray").contains(order)) {
      throw new Problem("\"channels\" must be rgb, bgr or grey.");
    }
    int channels = order.length() == 3 ? 3 : 1;
    means = settings.mean == null ? new double[channels] : settings.mean;
    if (means.length != channels) {
      throw new Problem("\"mean\" must have one number for each channel.");
    }
    blueFirst = order.equals("bgr");
    scale = settings.scale == null ? 1 : settings.scale;
    frame = new FaceAlignment(width, height, new Eyes(at[0], at[1], at[2], at[3]));
    output = settings.output;
  }

  /**
   * Slips that would run without an error, and put strangers first. Stored settings are not held to
   * this.
   */
  static void requirePlausible(String json) {
    InputSettings settings = Json.readTyped(json, InputSettings.class);
    double[] eyes = Objects.requireNonNull(settings.eyes);
    if (IntStream.range(0, eyes.length)
            .anyMatch(
                i -> eyes[i] < 0 || eyes[i] >= (i % 2 == 0 ? settings.width : settings.height))
        || eyes[2] - eyes[0] < LEAST_EYE_SPAN * settings.width) {
      throw new Problem(
          "\"eyes\" must be pixels of the network's input, inside it and at least a tenth of its width apart.");
    }
  }

  int channels() {
    return means.length;
  }

  /** The network's input, from an aligned face's one grey plane or its red, green and blue. */
  float[] of(List<Raster> planes) {
    int pixels = frame.width() * frame.height();
    float[] input = new float[channels() * pixels];
    for (int channel = 0; channel < channels(); channel++) {
      float[] plane =
          planes.get(planes.size() == 1 ? 0 : (blueFirst ? 2 - channel : channel)).values();
      for (int i = 0; i < pixels; i++) {
        input[channel * pixels + i] = (float) ((255 * plane[i] - means[channel]) * scale);
      }
    }
    return input;
  }
}
