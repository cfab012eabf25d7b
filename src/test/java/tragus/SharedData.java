package tragus;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Real test data, which lies beside the project because it may not be distributed. */
public final class SharedData {
  private static final Path ROOT = Path.of("../shared/data").toAbsolutePath().normalize();

  private SharedData() {}

  /** Skips the calling test where the data is absent, except in CI, where that is a failure. */
  public static Path path(String name) {
    Path path = ROOT.resolve(name);
    if (System.getenv("CI") == null) {
      assumeTrue(Files.exists(path), "No test data at " + path);
    }
    assertTrue(Files.exists(path), "CI needs the test data at " + path);
    return path;
  }
}
