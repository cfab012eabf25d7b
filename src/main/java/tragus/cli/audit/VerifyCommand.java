package tragus.cli.audit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.audit.CheckResult;
import tragus.casework.disclosure.FileCheck;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.PassphraseMixin;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.lab.Lab;

/** Checks the workspace, or a file that left it. */
@Command(
    name = "verify",
    description =
        "Check the workspace's hashes and audit chain, or a bundle, report or backup, and name who signed it.",
    footer = {
      "  tragus verify",
      "  tragus verify --checkpoint /media/safe/2026-03-31.pem",
      "  tragus verify 2026-114.zip --fingerprint \"$(cat lab-fingerprint.txt)\""
    })
public final class VerifyCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description =
          "A disclosure bundle, whose scores are replayed, a report or a backup. Without one, the workspace is checked.")
  private @Nullable Path file;

  @Mixin FingerprintMixin expected = new FingerprintMixin();

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE.pem",
      description =
          "Fail unless the workspace's chain still holds this checkpoint. Repeat it for several.")
  private List<Path> checkpoints = new ArrayList<>();

  @Mixin PassphraseMixin passphrase = new PassphraseMixin();

  @Override
  protected CommandResult run(Progress progress) {
    return outcome(
        expected.judged(file == null ? checkWorkspace(progress) : check(file, progress)));
  }

  private CheckResult check(Path named, Progress progress) {
    if (!checkpoints.isEmpty()) {
      throw wrongUsage(
          "--checkpoint is for a workspace. To hold a backup against one, restore it first.");
    }
    return FileCheck.verify(named, () -> passphrase.toOpen(named), progress);
  }

  private CheckResult checkWorkspace(Progress progress) {
    try (Lab lab = workspace().openExisting()) {
      return lab.verification().verify(checkpoints, progress);
    } catch (Problem unopened) {
      if (Set.of(Problem.Code.FORBIDDEN, Problem.Code.SIGN_IN, Problem.Code.CONNECTION)
          .contains(unopened.code())) {
        throw unopened; // It says nothing about the workspace.
      }
      return CheckResult.failed(unopened.getMessage());
    }
  }

  static CommandResult outcome(CheckResult verdict) {
    String notes = verdict.notes().stream().map(note -> note + "\n").collect(Collectors.joining());
    return CommandResult.of(verdict, notes + (verdict.ok() ? "Verified." : "NOT verified."))
        .warning(verdict.problems())
        .exiting(verdict.ok() ? CommandResult.DONE : CommandResult.FAILED);
  }
}
