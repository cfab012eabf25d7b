package tragus.recognition.face.embedding;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.io.text.Json;
import tragus.numeric.Floats;
import tragus.recognition.Archive;
import tragus.recognition.face.align.FaceAlignment;
import tragus.vision.Network;

/** A lab's own deep face network, with the settings of the JSON file beside it. */
public final class Embedder {
  private static final long MOST_BYTES = 1L << 30;
  private static final int MOST_PIXELS = 2048;
  private static final int MOST_OUTPUTS = 8192;

  private final byte[] onnx;
  private final String json;
  private final FaceAlignment frame;
  private final double[] means;
  private final double scale;
  private final Network network;

  /** The JSON file. A pixel from 0 to 255 loses its channel's mean and is then scaled. */
  record InputSettings(
      int width,
      int height,
      double @Nullable [] eyes,
      @Nullable String channels,
      double @Nullable [] mean,
      @Nullable Double scale) {}

  private Embedder(byte[] onnx, String json) {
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
    scale = settings.scale == null ? 1 : settings.scale;
    frame = new FaceAlignment(width, height, new Eyes(at[0], at[1], at[2], at[3]));
    network = new Network(onnx);
    this.onnx = onnx;
    this.json = json;
  }

  /** Reads a network and {@code FILE.json}, and runs it, so that a wrong one is refused at once. */
  public static Embedder read(Path file) {
    Path beside = file.resolveSibling(file.getFileName() + ".json");
    byte[] onnx = bytes(file, "the embedder");
    byte[] text = bytes(beside, "the embedder's input size, eye positions and scaling from");
    Embedder embedder;
    try {
      String json = new String(text, StandardCharsets.UTF_8);
      embedder = new Embedder(onnx, json.replace("\uFEFF", ""));
    } catch (Problem problem) {
      throw problem.in(beside);
    }
    try {
      embedder.check();
    } catch (Problem problem) {
      throw problem.in(file);
    }
    return embedder;
  }

  public static @Nullable Embedder in(Archive model) {
    String json = model.settings().get("embedder");
    return json == null ? null : new Embedder(model.array("embedder").toArray(JAVA_BYTE), json);
  }

  public void putInto(Archive model) {
    model.settings().put("embedder", json);
    model.arrays().put("embedder", MemorySegment.ofArray(onnx));
  }

  /** The face's embedding, of unit length. The grey image goes into every channel. */
  public float[] embed(Sample.Face face, boolean mirrored) {
    Raster crop = frame.cut(face);
    return embed((mirrored ? crop.mirrored() : crop).values());
  }

  private float[] embed(float[] grey) {
    float[] input = new float[means.length * grey.length];
    for (int channel = 0; channel < means.length; channel++) {
      for (int i = 0; i < grey.length; i++) {
        input[channel * grey.length + i] = (float) ((255 * grey[i] - means[channel]) * scale);
      }
    }
    float[] output = network.run(input, means.length, frame.height(), frame.width());
    if (output.length > MOST_OUTPUTS || !Double.isFinite(Floats.dot(output, output))) {
      throw new Problem("The embedder must give at most 8,192 finite numbers for a face.");
    }
    Floats.normalise(output, 0, output.length);
    return output;
  }

  private void check() {
    float[] plain = new float[frame.width() * frame.height()];
    float[] noise = plain.clone();
    var random = new Random(1);
    for (int i = 0; i < noise.length; i++) {
      noise[i] = random.nextFloat();
    }
    if (Arrays.equals(embed(plain), embed(noise))) {
      throw new Problem(
          "The network gives one answer for every picture. Check \"scale\" in its JSON file.");
    }
  }

  private static byte[] bytes(Path file, String what) {
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw new Problem(
                Problem.Code.LIMIT_EXCEEDED, "An embedder's files may each be 1 GB at most.")
            .in(file);
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw Problem.cannot("read " + what + " " + file, e);
    }
  }
}
