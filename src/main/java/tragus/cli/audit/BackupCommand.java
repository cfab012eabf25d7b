package tragus.cli.audit;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.audit.Backups;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Progress;
import tragus.lab.Lab;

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
  protected CommandResult run(Lab lab, Progress progress) {
    Backups.Written written = lab.backups().write(replace.at(out), progress);
    return CommandResult.of(written.backup(), "Wrote " + out + ".").warning(written.warnings());
  }
}
