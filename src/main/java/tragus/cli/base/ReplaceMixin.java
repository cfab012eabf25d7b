package tragus.cli.base;

import java.nio.file.Path;
import picocli.CommandLine.Option;
import tragus.core.Destination;

/** The option of every command that writes files of its own. */
public final class ReplaceMixin {
  @Option(
      names = {"--replace", "--force"},
      order = 998,
      description = "Write over a file even if it is no earlier output of this kind.")
  private boolean replace;

  public Destination at(Path path) {
    return new Destination(path, replace);
  }
}
