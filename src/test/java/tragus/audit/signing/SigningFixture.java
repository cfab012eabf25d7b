package tragus.audit.signing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tragus.CommandFixture;

/** A workspace with one case, at a desk whose keys lie in the test's folder. */
public abstract class SigningFixture extends CommandFixture {
  protected static final String SECRET = "grüne Pferde łykają 東京";

  protected Path secret;

  @BeforeEach
  void aCaseAtADesk() throws IOException {
    sitAt("first-desk");
    secret = Files.writeString(folder.resolve("secret.txt"), SECRET + "\n");
    done("case", "new", "C1", "--examiner", "Ana");
    done("case", "note", "C1", "Seen at dusk");
  }

  @AfterEach
  void leaveTheDesk() {
    System.clearProperty("tragus.keys");
  }

  protected void sitAt(String desk) {
    System.setProperty("tragus.keys", folder.resolve(desk).toString());
  }

  /** Returns its fingerprint. */
  protected String newKey() {
    return done("key", "new", "--name", "#1 Lab, Köln", "--replace").get("fingerprint").asString();
  }

  protected Path report(String name) {
    done("report", "--case", "C1", "--out", folder.resolve(name));
    return folder.resolve(name);
  }

  protected Path bundle(String name) {
    done("disclose", "--case", "C1", "--out", folder.resolve(name));
    return folder.resolve(name);
  }
}
