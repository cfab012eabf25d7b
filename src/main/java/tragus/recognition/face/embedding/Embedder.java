package tragus.recognition.face.embedding;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.core.sample.ColourImage;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.numeric.Floats;
import tragus.recognition.Archive;
import tragus.recognition.face.align.DrawnFace;
import tragus.recognition.face.align.SimilarityTransform;
import tragus.vision.Network;
import tragus.vision.OnnxGraph;

/** A deep network that turns an aligned face into a vector. Safe on any thread. */
public final class Embedder {
  private static final long MOST_BYTES = 1L << 30;
  private static final int MOST_OUTPUTS = 8192;

  /** Colour that strays less than this from a tint of the grey is a grey or toned print. */
  private static final double FAINTEST_COLOUR = 0.004;

  private final byte[] onnx;
  private final String json;
  private final EmbedderInput input;
  private final Network network;
  private final String sha256;
  private volatile int width;

  /** A network with the text of its JSON file. It is not run until it is needed. */
  public Embedder(byte[] onnx, String json) {
    this.onnx = onnx;
    this.json = json;
    input = new EmbedderInput(this.json);
    network = new Network(onnx, input.output);
    sha256 = Sha256.of(onnx);
  }

  /**
   * Reads a network and {@code FILE.json}, and checks it, so that a wrong one is refused at once.
   */
  public static Embedder read(Path file) {
    Path beside = descriptionOf(file);
    byte[] onnx = bytes(file, "the embedder");
    String text = text(beside);
    Embedder embedder;
    try {
      embedder = new Embedder(onnx, text);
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

  /** Where the JSON file of a network lies. */
  public static Path descriptionOf(Path file) {
    return file.resolveSibling(file.getFileName() + ".json");
  }

  /** The text of a network's JSON file. */
  public static String text(Path file) {
    return new String(
            bytes(file, "the network's input size, eye positions and scaling from"),
            StandardCharsets.UTF_8)
        .replace("\uFEFF", "");
  }

  /** The content of one of a network's files. */
  public static byte[] bytes(Path file, String what) {
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw new Problem(
                Problem.Code.LIMIT_EXCEEDED, "A network's files may each be 1 GB at most.")
            .in(file);
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw Problem.cannot("read " + what + " " + file, e);
    }
  }

  /** The one that a model holds, if any. */
  public static @Nullable Embedder in(Archive model) {
    String json = model.settings().get("embedder");
    return json == null ? null : new Embedder(model.array("embedder").toArray(JAVA_BYTE), json);
  }

  public void putInto(Archive model) {
    model.settings().put("embedder", json);
    model.arrays().put("embedder", MemorySegment.ofArray(onnx));
  }

  /** Takes the one that a model holds out of it. */
  public static void removeFrom(Archive model) {
    model.settings().remove("embedder");
    model.arrays().remove("embedder");
  }

  /** A hash of the ONNX file and its settings. */
  public String fingerprint() {
    return Sha256.of((sha256 + json).getBytes(StandardCharsets.UTF_8));
  }

  /** How many values an embedding has. */
  public int width() {
    if (width == 0) {
      width =
          embed(List.of(Raster.of(input.frame.width(), input.frame.height(), (_, _) -> 0.5)))
              .length;
    }
    return width;
  }

  /**
   * A face as the network's input shows it: in grey, and in red, green and blue if it has colour.
   */
  public record CutFace(Raster grey, List<Raster> colour) {
    public CutFace mirrored() {
      return new CutFace(grey.mirrored(), colour.stream().map(Raster::mirrored).toList());
    }
  }

  /**
   * Aligns a face by five points if it has them, and otherwise by its eyes. Only a photo's colour
   * is used, since that of a sketch or a thermal image is not the skin's.
   */
  public CutFace cut(Sample.Face face) {
    SimilarityTransform place = input.frame.placement(face.eyes(), face.points());
    Optional<ColourImage> colour =
        face.modality() == Modality.PHOTO && input.channels() == 3
            ? face.colour().get()
            : Optional.empty();
    return new CutFace(
        input.frame.cut(face.image(), place),
        colour
            .map(image -> input.frame.cut(image, place))
            .filter(Embedder::isColourful)
            .orElse(List.of()));
  }

  public Embeddings embed(CutFace face) {
    return new Embeddings(
        embed(List.of(face.grey)), face.colour.isEmpty() ? new float[0] : embed(face.colour));
  }

  /** The self-check: the file is whole, its output is clear, and it tells a face from noise. */
  public void check() {
    EmbedderInput.requirePlausible(json);
    OnnxGraph graph = OnnxGraph.of(onnx).requireOwnWeights();
    String named = input.output;
    if (named == null ? graph.outputs().size() > 1 : !graph.outputs().contains(named)) {
      throw new Problem(
          "The network's outputs are \"%s\". Name the one that holds the embedding with the key \"output\" in its JSON file."
              .formatted(String.join("\" and \"", graph.outputs())));
    }
    var random = new Random(1);
    Raster noise =
        Raster.of(input.frame.width(), input.frame.height(), (_, _) -> random.nextFloat());
    if (Floats.dot(embed(cut(DrawnFace.sample())).grey(), embed(List.of(noise))) > 1 - 1e-6) {
      throw new Problem(
          "The network gives one answer for every picture. Check \"scale\" in its JSON file.");
    }
  }

  private float[] embed(List<Raster> planes) {
    float[] output =
        network.run(input.of(planes), input.channels(), input.frame.height(), input.frame.width());
    double square = Floats.dot(output, output);
    if (output.length > MOST_OUTPUTS || !Double.isFinite(square)) {
      throw new Problem("The embedder must give at most 8,192 finite numbers for a face.");
    }
    Floats.normalise(output, 0, output.length);
    return output;
  }

  /** Whether red less green varies in a way that brightness does not explain. */
  private static boolean isColourful(List<Raster> planes) {

    float[] green = planes.get(1).values();
    float[] redness = planes.getFirst().values().clone();
    Floats.add(redness, -1, green);
    double explained = Floats.correlation(redness, green);
    Floats.centre(redness, 0, redness.length);
    return Math.sqrt(Floats.dot(redness, redness) * (1 - explained * explained) / redness.length)
        > FAINTEST_COLOUR;
  }
}
