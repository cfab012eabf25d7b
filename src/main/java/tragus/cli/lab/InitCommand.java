package tragus.cli.lab;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.ExaminerMixin;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "init",
    description = {
      "Set up a shared workspace in an empty PostgreSQL database.",
      "Whoever signs in becomes its owner and first administrator."
    },
    footer = "  tragus lab init -w postgresql://keeper@db.example.org/tragus")
final class InitCommand extends BaseCommand {
  @Mixin ExaminerMixin examiner = new ExaminerMixin();

  private record Printed(String workspace, String administrator) {}

  @Override
  protected CommandResult run(Progress progress) {
    if (!workspace().isShared()) {
      throw wrongUsage(
          "Name the database, as in -w postgresql://USER@HOST:PORT/DB. A local workspace needs no set-up.");
    }
    try (Lab lab = workspace().setUp()) {
      return CommandResult.of(
          new Printed(lab.name(), lab.actor().name()),
          "Set up "
              + lab.name()
              + ", with "
              + lab.actor().name()
              + " as its administrator. Add users with \"tragus lab grant\".");
    }
  }
}
