package tragus.cli.gallery;

import picocli.CommandLine.Command;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;

/** Groups the commands on one enrolled person. */
@Command(
    name = "person",
    description = "Show, correct, merge or split the record of someone who is enrolled.",
    subcommands = {
      ShowPersonCommand.class,
      SetPersonCommand.class,
      AddImageCommand.class,
      RemoveImageCommand.class,
      MoveImageCommand.class,
      AcceptImageCommand.class,
      MergeCommand.class,
      SplitCommand.class,
      DistinctCommand.class,
      SearchPersonCommand.class
    },
    commandListHeading = "%nCommands:%n",
    footer = {
      "  tragus person show 004512 --gallery mugshots",
      "  tragus person merge 004512 007730 --gallery mugshots --reason \"Same fingerprints\""
    })
public final class PersonCommand extends BaseCommand {
  @Override
  protected CommandResult run(Progress progress) {
    throw wrongUsage(
        "Say what to do: show, set, add, remove, move, accept, merge, split, distinct or search.");
  }
}
