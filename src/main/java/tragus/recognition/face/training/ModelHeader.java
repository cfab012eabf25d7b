package tragus.recognition.face.training;

import static java.util.stream.Collectors.joining;

import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.network.FaceNetworks;

/**
 * The settings that every face model stores.
 *
 * @param fingerprint a hash of all the rest, which names the model's templates
 */
public record ModelHeader(Recipe recipe, Modality probe, int subjects, String fingerprint) {
  /** That of the paper preset, and of the tuned models that hold a cohort of training faces. */
  private static final String FIRST_FORMAT = "1";

  /** It may hold a straightening, which a reader of the second would pass over. */
  private static final String TUNED_FORMAT = "3";

  private static final List<String> FORMATS = List.of(FIRST_FORMAT, "2", TUNED_FORMAT);

  /** Completes an archive that holds everything learned. */
  public static void seal(Archive model, Recipe recipe, Modality probe, int subjects) {
    var settings = model.settings();
    settings.put("face-format", recipe.preset() == Preset.PAPER ? FIRST_FORMAT : TUNED_FORMAT);
    settings.put("preset", recipe.preset().spelling());
    settings.put("methods", recipe.methods().stream().map(Spelled::spelling).collect(joining(" ")));
    settings.put("probe", probe.spelling());
    settings.put("subjects", Integer.toString(subjects));
    if (recipe.embedder() != null) {
      recipe.embedder().putInto(model);
    }
    settings.put("fingerprint", fingerprint(model));
  }

  /** The preset of a model whose format can be read. */
  public static Preset preset(Archive model) {
    String format = model.setting("face-format");
    if (!FORMATS.contains(format)) {
      throw new Problem(
          Problem.Code.NEWER_FORMAT,
          "This face model has format %s, and this Tragus reads formats up to %s. Use the version that made it, or train it again."
              .formatted(format, TUNED_FORMAT));
    }
    return Spelled.parse(Preset.class, model.setting("preset"));
  }

  public static boolean isFirstFormat(Archive model) {
    return model.setting("face-format").equals(FIRST_FORMAT);
  }

  public static ModelHeader in(Archive model) {
    Preset preset = preset(model);
    String fingerprint = model.setting("fingerprint");
    List<FaceMethod> methods =
        Arrays.stream(model.setting("methods").split(" "))
            .map(method -> Spelled.parse(FaceMethod.class, method))
            .toList();
    return new ModelHeader(
        new Recipe(preset, methods, new FaceNetworks(null, Embedder.in(model))),
        Spelled.parse(Modality.class, model.setting("probe")),
        Integer.parseInt(model.setting("subjects")),
        // It becomes part of a file's name, so it may be nothing but hexadecimal digits.
        HexFormat.of().formatHex(HexFormat.of().parseHex(fingerprint)));
  }

  private static String fingerprint(Archive model) {
    MessageDigest digest = Sha256.digest();
    digest.update(model.settings().toString().getBytes(StandardCharsets.UTF_8));
    byte[] chunk = new byte[1 << 16];
    for (MemorySegment array : model.arrays().values()) {
      for (long at = 0; at < array.byteSize(); at += chunk.length) {
        int length = (int) Math.min(chunk.length, array.byteSize() - at);
        MemorySegment.copy(array, at, MemorySegment.ofArray(chunk), 0, length);
        digest.update(chunk, 0, length);
      }
    }
    return HexFormat.of().formatHex(digest.digest(), 0, 12);
  }
}
