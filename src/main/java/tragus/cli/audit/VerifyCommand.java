package tragus.cli.audit;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.audit.CheckResult;
import tragus.casework.disclosure.BundleCheck;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.lab.Lab;

/** Checks the workspace or a bundle. */
@Command(
    name = "verify",
    description = "Check the workspace's hashes and audit chain, or check and replay a bundle.",
    footer = {"  tragus verify", "  tragus verify 2026-114.zip"})
public final class VerifyCommand extends BaseCommand {
  @Parameters(
      paramLabel = "BUNDLE.zip",
      arity = "0..1",
      description = "A disclosure bundle. Without one, the workspace is checked.")
  private @Nullable Path bundle;

  @Override
  protected CommandResult run(Progress progress) {
    if (bundle != null) {
      return outcome(BundleCheck.verify(bundle, progress));
    }
    try (Lab lab = Lab.openExisting(workspaceFolder())) {
      return outcome(lab.verification().verify(progress));
    } catch (Problem unopened) {
      return outcome(new CheckResult(false, List.of(unopened.getMessage()), List.of()));
    }
  }

  static CommandResult outcome(CheckResult verdict) {
    String notes = verdict.notes().stream().map(note -> note + "\n").collect(Collectors.joining());
    return CommandResult.of(verdict, notes + (verdict.ok() ? "Verified." : "NOT verified."))
        .warning(verdict.problems())
        .exiting(verdict.ok() ? CommandResult.DONE : CommandResult.FAILED);
  }
}
