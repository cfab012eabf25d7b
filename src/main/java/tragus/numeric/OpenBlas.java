package tragus.numeric;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas;
import tragus.core.Problem;

/** Loads the bundled OpenBLAS and finds its functions. */
@SuppressWarnings("restricted")
public final class OpenBlas {
  private static boolean loaded;

  private OpenBlas() {}

  /** Loads the library once. OpenCV links against it, so it comes first. */
  public static synchronized void load() {
    if (loaded) {
      return;
    }
    if (Loader.getPlatform().equals("linux-x86_64")) {
      // JavaCPP's own loader would also unpack and link 50 MB of bindings that are never called.
      loadBundled("openblas", List.of("libquadmath.so.0", "libgfortran.so.5", "libopenblas.so.0"));
    } else {
      Loader.load(openblas.class);
    }
    loaded = true;
    try {
      // Callers split the work themselves, so that the thread count never changes a sum's order.
      function("openblas_set_num_threads", FunctionDescriptor.ofVoid(JAVA_INT)).invokeExact(1);
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  /** Unpacks native libraries from one of JavaCPP's jars into its cache and loads them in order. */
  public static void loadBundled(String jar, List<String> libraries) {
    for (String library : libraries) {
      try {
        String resource = "/org/bytedeco/" + jar + "/" + Loader.getPlatform() + "/" + library;
        System.load(Loader.cacheResource(OpenBlas.class, resource).getPath());
      } catch (IOException e) {
        throw Problem.cannot("unpack " + library, e);
      }
    }
  }

  static MethodHandle function(String name, FunctionDescriptor type, Linker.Option... options) {
    load();
    return Linker.nativeLinker()
        .downcallHandle(SymbolLookup.loaderLookup().findOrThrow(name), type, options);
  }
}
