package tragus.recognition;

/**
 * Loads Java's Vector API while the program runs. Naming it on the command line would print a
 * warning before every command, and rule out the ahead-of-time cache.
 */
final class VectorModule {
  private static final boolean LOADED = load();

  private VectorModule() {}

  /** False only where Java was started without the export that the jar's manifest asks for. */
  static boolean isLoaded() {
    return LOADED;
  }

  private static boolean load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
      return true;
    } catch (ReflectiveOperationException _) {
      return false;
    }
  }
}
