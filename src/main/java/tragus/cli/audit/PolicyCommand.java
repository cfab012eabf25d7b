package tragus.cli.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.TextTable;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.lab.Lab;

/** Shows and sets the lab's switches. */
@Command(
    name = "policy",
    description = "Show or switch the probe types that this lab may search with.",
    footer = {"  tragus policy", "  tragus policy --forbid sketch"})
public final class PolicyCommand extends LabCommand {
  @Option(
      names = "--forbid",
      paramLabel = "MODALITY",
      split = ",",
      description = "Switch these off.")
  private List<Modality> forbid = new ArrayList<>();

  @Option(
      names = "--allow",
      paramLabel = "MODALITY",
      split = ",",
      description = "Switch these on again.")
  private List<Modality> allow = new ArrayList<>();

  @Override
  protected boolean startsWorkspaces() {
    return true;
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    allow.forEach(modality -> lab.policy().allow(modality, true));
    forbid.forEach(modality -> lab.policy().allow(modality, false));
    Set<Modality> off = lab.policy().switchedOff();
    var table = new TextTable("Probe", "Searches");
    for (Modality modality : Modality.values()) {
      table.add(modality.spelling(), off.contains(modality) ? "forbidden" : "allowed");
    }
    return CommandResult.of(Map.of("forbidden", off), table.toString());
  }
}
