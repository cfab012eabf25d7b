package tragus.cli.casework;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.casework.Cases;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Case;

@Command(
    name = "new",
    description = "Open a case. It needs --examiner, whose name is declared, not authenticated.",
    footer = "  tragus case new 2026-114 --examiner \"A. Osei\" --offence Robbery")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class NewCaseCommand extends LabCommand {
  @Parameters(paramLabel = "ID", description = "The lab's case number.")
  private String id;

  @Option(names = "--requester", paramLabel = "TEXT", description = "Who asks for the search.")
  private String requester = "";

  @Option(names = "--offence", paramLabel = "TEXT", description = "What is being investigated.")
  private String offence = "";

  @Option(
      names = "--offence-date",
      paramLabel = "DATE",
      description = "Such as 2026-03-31. Age filters count from it.")
  private @Nullable LocalDate offenceDate;

  @Option(names = "--authority", paramLabel = "TEXT", description = "The legal basis.")
  private String authority = "";

  @Override
  protected boolean startsWorkspaces() {
    return true;
  }

  @Override
  protected boolean needsExaminer() {
    return true;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Case opened =
        lab.cases()
            .open(
                new Cases.Intake(
                    id, lab.actor().name(), requester, offence, offenceDate, authority));
    return CommandResult.of(opened, "Opened case " + opened.caseId() + ".");
  }
}
