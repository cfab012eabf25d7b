package tragus.core;

/** The systems whose ways differ in something that Tragus does. */
public enum OperatingSystem {
  WINDOWS,
  MAC,
  OTHER;

  public static final OperatingSystem HERE = named(System.getProperty("os.name"));

  private static OperatingSystem named(String name) {
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : OTHER;
  }

  /** Words about keys, with this system's name for the one that shortcuts use. */
  public String keys(String words) {
    return this == MAC
        ? words.replace("Ctrl+", "⌘").replace("Ctrl", "⌘").replace("Alt", "⌥")
        : words;
  }
}
