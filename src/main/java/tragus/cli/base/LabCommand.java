package tragus.cli.base;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.records.audit.Actor;

/** A command that works in an open workspace, as the examiner whom it names. */
public abstract class LabCommand extends BaseCommand {
  @Mixin ExaminerMixin examiner = new ExaminerMixin();

  protected abstract CommandResult run(Lab lab, Progress progress);

  /**
   * Whether the command can be the first in a workspace. The others refuse a folder that is none.
   */
  protected boolean startsWorkspaces() {
    return false;
  }

  /** Whether the examiner must be named, since an account's name will not do. */
  protected boolean needsExaminer() {
    return false;
  }

  @Override
  protected final CommandResult run(Progress progress) {
    Location workspace = workspace();
    if (needsExaminer() && !examiner.isGiven() && !workspace.isShared()) {
      throw wrongUsage("Missing required option: '--examiner=NAME'");
    }
    checkUsage();
    Optional<Actor> named = examiner.named();
    try (Lab lab = startsWorkspaces() ? workspace.open() : workspace.openExisting()) {
      named.ifPresent(lab::actAs);
      return run(lab, progress);
    }
  }

  /** Refuses options that do not go together, before any workspace is opened. */
  protected void checkUsage() {}
}
