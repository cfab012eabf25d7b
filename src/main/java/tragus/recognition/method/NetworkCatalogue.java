package tragus.recognition.method;

import java.nio.file.Path;
import java.util.List;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.NetworkRole;

/** The networks that the methods can use. */
public interface NetworkCatalogue {
  /**
   * A public network that needs no description.
   *
   * @param path where it lies under its makers' folder of models
   */
  record Known(
      String name, NetworkRole role, String licence, long bytes, String sha256, String path) {}

  /** A network that has passed its self-check, and the bytes that did. */
  record Checked(AddedNetwork network, byte[] onnx) {}

  List<Known> known();

  /** Reads a known network, or another with its {@code FILE.json}, and runs its self-check. */
  Checked check(Path file);
}
