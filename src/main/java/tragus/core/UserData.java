package tragus.core;

import java.nio.file.Path;
import java.util.Objects;

/** Where this platform keeps a user's data. */
public final class UserData {
  private UserData() {}

  /** Tragus's own folder there. */
  public static Path folder() {

    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    if (OperatingSystem.HERE == OperatingSystem.WINDOWS) {
      return Path.of(Objects.requireNonNullElse(System.getenv("LOCALAPPDATA"), home), "Tragus");
    }
    if (OperatingSystem.HERE == OperatingSystem.MAC) {
      return Path.of(home, "Library", "Application Support", "Tragus");
    }
    String data = Objects.requireNonNullElse(System.getenv("XDG_DATA_HOME"), "");
    return (data.isEmpty() ? Path.of(home, ".local", "share") : Path.of(data)).resolve("tragus");
  }
}
