package tragus.demo;

import java.nio.file.Path;
import java.util.List;
import tragus.lab.Lab;
import tragus.store.files.Folders;

/** The files that the demo offers to search with. */
public final class DemoProbes {
  private DemoProbes() {}

  /** By name; none in any other workspace. */
  public static List<Path> in(Lab lab) {
    return Folders.filesIn(Demo.probes(lab)).stream()
        .filter(file -> !file.toString().endsWith(".csv"))
        .toList();
  }
}
