package tragus.cli.casework;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tragus.cli.BaseCommand;
import tragus.cli.ExaminerMixin;
import tragus.cli.Outcome;
import tragus.core.Progress;
import tragus.service.casework.Backups;

/** Makes a workspace from a backup. */
@Command(
    name = "restore",
    description = {
      "Restore a backup into a new workspace, and verify it.",
      "People erased since the backup come back with it: erase them again."
    },
    footer = "  tragus restore tragus-2026-03-31.zip -w restored")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class RestoreCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE.zip", description = "A backup.")
  private Path backup;

  @Mixin ExaminerMixin examiner = new ExaminerMixin();

  @Override
  protected Outcome run(Progress progress) {
    return VerifyCommand.outcome(
        Backups.restore(backup, workspaceFolder(), examiner.actor(), progress));
  }
}
