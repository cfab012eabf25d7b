package tragus.cli.casework;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Team;

@Command(
    name = "team",
    description =
        "Show or set who may see a case in a shared workspace. Its examiner and the administrators always may.",
    footer = {
      "  tragus case team 2026-114 blind cmoreau",
      "  tragus case team 2026-114 --everyone"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class TeamCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "CASE", description = "The case's number.")
  private String caseId;

  @Parameters(index = "1..*", paramLabel = "USER", description = "The whole team from now on.")
  private List<String> users = new ArrayList<>();

  @Option(names = "--everyone", description = "Open the case to the whole lab again.")
  private boolean everyone;

  @Override
  protected void checkUsage() {
    if (everyone && !users.isEmpty()) {
      throw wrongUsage("Give users or --everyone, not both.");
    }
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Team team =
        everyone || !users.isEmpty() ? lab.teams().set(caseId, users) : lab.teams().of(caseId);
    return CommandResult.of(
        team,
        "Case "
            + team.caseId()
            + (team.members().isEmpty()
                ? " is open to the whole lab."
                : " is restricted to " + String.join(", ", team.members()) + "."));
  }
}
