package tragus.store;

import java.nio.charset.StandardCharsets;
import tragus.core.Sha256;

/**
 * A record as the JSON text that was hashed.
 *
 * @param withheld whether the text is only the stand-in that a server gives for a first opinion or
 *     a blind list
 */
public record StoredDocument(String kind, long id, String body, boolean withheld) {
  public StoredDocument(String kind, long id, String body) {
    this(kind, id, body, false);
  }

  public String digest() {
    return Sha256.of(body.getBytes(StandardCharsets.UTF_8));
  }
}
