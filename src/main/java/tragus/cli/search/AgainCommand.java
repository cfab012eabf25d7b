package tragus.cli.search;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "again",
    description = {
      "Make a recorded search again, on its gallery as it is now.",
      "It has the same probes, steps, landmarks, method, filters and case, and its list says who is new."
    },
    footer = "  tragus again 12")
public final class AgainCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", description = "The search's number.")
  private long search;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {

    return PrintedList.result(lab, lab.repeats().again(search, progress));
  }
}
