package tragus.recognition.method;

import java.util.function.Function;
import tragus.recognition.Archive;

/** Opens stored models, from a workspace or from a bundle. */
public interface ModelFiles extends NetworkFiles {
  /** The model with this SHA-256 as {@code read} makes it, which may be remembered. */
  <M> M open(String sha256, Class<M> type, Function<Archive, M> read);
}
