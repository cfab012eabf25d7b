package tragus.recognition.face.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tragus.recognition.face.Invented.strangers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.SharedData;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Invented;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.model.FaceModel;

@Tag("slow")
class EmbedderTest {
  private static final String SETTINGS =
      "{\"width\": 64, \"height\": 64, \"eyes\": [20, 25, 44, 25]}";

  @TempDir Path folder;

  @Test
  void theStoredModelRunsTheNetworkAfterItsFileIsGone() throws IOException {
    Path onnx = Files.copy(SharedData.path("models/faceres.onnx"), folder.resolve("net.onnx"));
    Files.copy(SharedData.path("models/faceres.onnx.json"), folder.resolve("net.onnx.json"));
    Recipe recipe = Recipe.of(Preset.TUNED, null, Embedder.read(onnx));
    FaceModel trained =
        FaceModel.train(
            Invented.pairs(12, Invented::sketch, recipe), Modality.SKETCH, recipe, Progress.NONE);
    Files.delete(onnx);

    FaceMatcher stored = FaceModel.of(trained.archive()).matcher(FaceMethod.FUSED);

    assertThat(stored.recipe().describe(Invented.photo(1)).embeddings().grey())
        .hasSize(1024)
        .isEqualTo(recipe.describe(Invented.photo(1)).embeddings().grey());
    assertThat(stored.templateBytes()).isLessThanOrEqualTo(2048);
    assertThat(
            Invented.rank1(stored, strangers(8, Invented::sketch), strangers(8, Invented::photo)))
        .isGreaterThanOrEqualTo(0.5);
    assertThatThrownBy(() -> Recipe.of(Preset.PAPER, null, recipe.embedder()))
        .hasMessageContaining("tuned");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"width": 64, "height": 64}                                     | eyes
          {"eyes": [20, 25, 44, 25]}                                      | width
          {"width": 64, "height": 64, "eyes": [2,2,4,2], "channels": "x"} | channels
          {"width": 64, "height": 64, "eyes": [2,2,4,2], "mean": [1, 2]}  | mean
          width 64                                                        | JSON
          """)
  void wrongSettingsAreRefusedWithTheirFileAndKey(String json, String named) throws IOException {
    Path onnx = Files.writeString(folder.resolve("net.onnx"), "?");
    Files.writeString(folder.resolve("net.onnx.json"), json);

    assertThatThrownBy(() -> Embedder.read(onnx))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("net.onnx.json", named);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "These are not weights."})
  void missingSettingsAndAFileThatIsNoNetworkAreRefused(String content) throws IOException {
    Path onnx = Files.writeString(folder.resolve("net.onnx"), content);
    assertThatThrownBy(() -> Embedder.read(onnx))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("net.onnx.json", "no such file");

    Files.writeString(folder.resolve("net.onnx.json"), SETTINGS);
    assertThatThrownBy(() -> Embedder.read(onnx))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("net.onnx:", "ONNX");
  }
}
