package tragus.cli.lab;

import picocli.CommandLine.Command;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;

/** Groups the commands that set a lab up. */
@Command(
    name = "lab",
    description = "Set up a shared workspace and its users, and the lab's details for its reports.",
    subcommands = {
      InitCommand.class,
      RoleCommand.Grant.class,
      RoleCommand.Revoke.class,
      UsersCommand.class,
      DetailsCommand.class
    },
    commandListHeading = "%nCommands:%n",
    footer = "  tragus lab details --name \"County Forensic Laboratory\" --logo logo.png")
public final class LabSetupCommand extends BaseCommand {
  @Override
  protected CommandResult run(Progress progress) {
    throw wrongUsage("Say what to do: init, grant, revoke, users or details.");
  }
}
