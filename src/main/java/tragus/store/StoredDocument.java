package tragus.store;

import java.nio.charset.StandardCharsets;
import tragus.core.Sha256;

/** A record as the JSON text that was hashed. */
public record StoredDocument(String kind, long id, String body) {
  public String digest() {
    return Sha256.of(body.getBytes(StandardCharsets.UTF_8));
  }
}
