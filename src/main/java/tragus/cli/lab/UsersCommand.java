package tragus.cli.lab;

import java.util.List;
import picocli.CommandLine.Command;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.TextTable;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.audit.Desk;
import tragus.records.audit.Membership;

@Command(
    name = "users",
    description =
        "List a shared workspace's users, and its other desks with whether every erasure has reached them.",
    footer = "  tragus lab users -w postgresql://keeper@db.example.org/tragus")
final class UsersCommand extends LabCommand {
  private record Printed(List<Membership> users, List<Desk> desks) {}

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    var all = new Printed(lab.staff().members(), lab.staff().otherDesks());
    var users = new TextTable("User", "Roles");
    all.users.forEach(one -> users.add(one.user(), one.rolesInWords()));
    var desks = new TextTable("Other desk", "Release", "Last connected", "Erasures");
    all.desks.forEach(
        one ->
            desks.add(
                one.name(),
                one.release(),
                one.seen().toLocalDate(),
                one.cleared() ? "all cleared" : "not yet reached"));
    return CommandResult.of(all, users + (all.desks.isEmpty() ? "" : "\n" + desks));
  }
}
