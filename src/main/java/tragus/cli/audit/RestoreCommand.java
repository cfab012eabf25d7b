package tragus.cli.audit;

import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tragus.audit.Backups;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.ExaminerMixin;
import tragus.cli.base.PassphraseMixin;
import tragus.core.Progress;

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
  @Parameters(paramLabel = "FILE.zip", description = "A backup, encrypted or not.")
  private Path backup;

  @Mixin FingerprintMixin expected = new FingerprintMixin();
  @Mixin PassphraseMixin passphrase = new PassphraseMixin();
  @Mixin ExaminerMixin examiner = new ExaminerMixin();

  @Override
  protected CommandResult run(Progress progress) {
    return VerifyCommand.outcome(
        expected.judged(
            workspace()
                .restore(
                    (folder, user) ->
                        Backups.restore(
                            backup,
                            () -> passphrase.toOpen(backup),
                            folder,
                            Objects.requireNonNullElseGet(user, examiner::actor),
                            progress),
                    progress)));
  }
}
