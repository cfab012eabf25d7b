package tragus.cli;

import tragus.core.Progress;
import tragus.service.Lab;

/** A command that works in an open workspace. */
public abstract class LabCommand extends BaseCommand {
  protected abstract Outcome run(Lab lab, Progress progress);

  @Override
  protected final Outcome run(Progress progress) {
    try (Lab lab = Lab.open(workspaceFolder())) {
      return run(lab, progress);
    }
  }
}
