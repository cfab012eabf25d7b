package tragus.cli.casework;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.cli.LabCommand;
import tragus.cli.Outcome;
import tragus.cli.ReplaceMixin;
import tragus.core.Progress;
import tragus.service.Lab;
import tragus.service.casework.Backups;

/** Copies the workspace into one file. */
@Command(
    name = "backup",
    description = "Copy the workspace into one file, even while it is in use.",
    footer = "  tragus backup --out /media/safe/tragus-2026-03-31.zip")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class BackupCommand extends LabCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.zip",
      description = "Where to write it. It is not encrypted.")
  private Path out;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected Outcome run(Lab lab, Progress progress) {
    Backups.Written written = lab.backups().write(replace.at(out), progress);
    return Outcome.of(written.backup(), "Wrote " + out + ".").warning(written.warnings());
  }
}
