package tragus.cli.casework;

import picocli.CommandLine.Command;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;

/** Groups the commands on one case. */
@Command(
    name = "case",
    description = "Open a case, take in exhibits, and assess and prepare them.",
    subcommands = {
      NewCaseCommand.class,
      TeamCommand.class,
      AddExhibitCommand.class,
      KindCommand.class,
      CustodyCommand.class,
      AssessCommand.class,
      AnalyseCommand.class,
      PrepareCommand.class,
      NoteCommand.class,
      ShowCaseCommand.class
    },
    commandListHeading = "%nCommands:%n",
    footer = {
      "  tragus case new 2026-114 --examiner \"A. Osei\"",
      "  tragus case add 2026-114 sketch.jpg --kind memory-sketch",
      "  tragus case assess 1 suitable"
    })
public final class CaseCommand extends BaseCommand {
  @Override
  protected CommandResult run(Progress progress) {
    throw wrongUsage(
        "Say what to do: new, team, add, kind, custody, assess, analyse, prepare, note or show.");
  }
}
