package tragus.recognition.face.network;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.core.Spelled;
import tragus.io.text.Json;
import tragus.recognition.face.detect.NetworkDetector;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.method.NetworkCatalogue;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.NetworkRole;
import tragus.vision.OnnxGraph;

/** Tells what a network's file is, and tries it before it is trusted. */
public final class FaceNetworkCatalogue implements NetworkCatalogue {
  /** The one key of a JSON file that every network has. It may be left out for an embedder. */
  record DeclaredRole(@Nullable String role) {}

  @Override
  public List<Known> known() {
    return Stream.of(KnownNetwork.values())
        .map(
            known ->
                new Known(
                    known.spelling(),
                    roleIn(known.settings),
                    known.licence,
                    known.bytes,
                    known.sha256,
                    known.path))
        .toList();
  }

  @Override
  public Checked check(Path file) {
    byte[] onnx = Embedder.bytes(file, "the network");
    String sha256 = Sha256.of(onnx);
    try {
      OnnxGraph graph = OnnxGraph.of(onnx).requireOwnWeights();
      Optional<KnownNetwork> known = KnownNetwork.withHash(sha256);
      String settings =
          known
              .map(one -> one.settings)
              .orElseGet(() -> settings(Embedder.descriptionOf(file), graph));
      String name =
          known
              .map(KnownNetwork::spelling)
              .orElseGet(
                  () ->
                      Names.checked(
                          String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.onnx$", ""),
                          "A network"));
      var network = new AddedNetwork(name, roleIn(settings), sha256, settings, known.isPresent());
      switch (network.role()) {
        case EMBEDDER -> new Embedder(onnx, settings).check();
        case DETECTOR -> new NetworkDetector(onnx).check();
      }
      return new Checked(network, onnx);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }

  private static NetworkRole roleIn(String settings) {
    String role = Json.read(settings, DeclaredRole.class).role;
    return role == null ? NetworkRole.EMBEDDER : Spelled.parse(NetworkRole.class, role);
  }

  private static String settings(Path beside, OnnxGraph graph) {
    if (!Files.exists(beside)) {
      String choice =
          graph.outputs().size() > 1
              ? " It has several outputs, \"%s\", so that file must also name the embedding with the key \"output\"."
                  .formatted(String.join("\" and \"", graph.outputs()))
              : "";
      throw new Problem(
          "Tragus does not know this network, so it needs the file %s beside it, with the input's \"width\" and \"height\" and the place of the \"eyes\".%s"
              .formatted(beside.getFileName(), choice));
    }
    return Embedder.text(beside);
  }
}
