package tragus.recognition.method;

import java.util.function.Function;
import tragus.records.searches.AddedNetwork;

/** Opens stored networks, from a workspace or from a bundle. */
public interface NetworkFiles {
  /** The network as {@code read} makes it from its ONNX file, which may be remembered. */
  <N> N open(AddedNetwork network, Class<N> type, Function<byte[], N> read);
}
