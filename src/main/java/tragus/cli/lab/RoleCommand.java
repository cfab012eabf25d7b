package tragus.cli.lab;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.lab.Staff;
import tragus.records.audit.Membership;
import tragus.records.audit.UserRole;

/** Changes the roles of a user of a shared workspace. */
@SuppressWarnings("NullAway.Init") // picocli sets what is required
abstract class RoleCommand extends LabCommand {
  @Parameters(paramLabel = "USER", description = "A user of the database server.")
  String user;

  @Option(
      names = "--role",
      required = true,
      paramLabel = "ROLE",
      description = "examiner, enroller, auditor or administrator.")
  UserRole role;

  abstract Membership change(Staff staff);

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Membership now = change(lab.staff());
    return CommandResult.of(now, "The roles of " + now.user() + ": " + now.rolesInWords() + ".");
  }

  @Command(
      name = "grant",
      description = "Add a role to those of a database user.",
      footer =
          "  tragus lab grant aosei --role examiner -w postgresql://keeper@db.example.org/tragus")
  static final class Grant extends RoleCommand {
    @Override
    Membership change(Staff staff) {
      return staff.grant(user, role);
    }
  }

  @Command(
      name = "revoke",
      description = "Take a role from a database user.",
      footer =
          "  tragus lab revoke aosei --role examiner -w postgresql://keeper@db.example.org/tragus")
  static final class Revoke extends RoleCommand {
    @Override
    Membership change(Staff staff) {
      return staff.revoke(user, role);
    }
  }
}
