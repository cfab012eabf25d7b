package tragus.cli;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import tragus.core.OperatingSystem;

/** A Windows console reads bytes in an old code page unless it is told that they are UTF-8. */
public final class WindowsConsole {
  private static final int UTF_8 = 65001;

  private WindowsConsole() {}

  /** The console belongs to the shell, so it gets its own code page back when Tragus ends. */
  @SuppressWarnings("restricted")
  public static void showUtf8() {
    if (OperatingSystem.HERE != OperatingSystem.WINDOWS) {
      return;
    }
    SymbolLookup kernel = SymbolLookup.libraryLookup("kernel32", Arena.global());
    Linker linker = Linker.nativeLinker();
    MethodHandle set =
        linker.downcallHandle(
            kernel.findOrThrow("SetConsoleOutputCP"),
            FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT));
    int before =
        call(
            linker.downcallHandle(
                kernel.findOrThrow("GetConsoleOutputCP"),
                FunctionDescriptor.of(ValueLayout.JAVA_INT)));
    if (before != 0 && before != UTF_8) { // 0 means that there is no console.
      call(set, UTF_8);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> call(set, before)));
    }
  }

  private static int call(MethodHandle function, Object... arguments) {
    try {
      return (int) function.invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
