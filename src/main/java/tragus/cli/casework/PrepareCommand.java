package tragus.cli.casework;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.PlacementMixin;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Exhibit;

@Command(
    name = "prepare",
    description = "Record how an exhibit is to be read, in place of any earlier preparation.",
    footer = {
      "  tragus case prepare 1 --step crop:200,150,900,1100 --step gamma:1.4",
      "  tragus case prepare 2 --step invert --eyes 210,188,290,190"
    })
final class PrepareCommand extends LabCommand {
  @Parameters(paramLabel = "EXHIBIT", description = "The exhibit's number.")
  private long number;

  @Mixin PlacementMixin placement = new PlacementMixin();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Exhibit exhibit = lab.cases().exhibit(number);
    var preparation =
        new Act.Prepared(
            number,
            placement.steps(lab.cases().probe(exhibit).source().path(), exhibit.fileName()),
            placement.landmarks(exhibit.kind().modality(), 0, 1),
            placement.hints());
    lab.cases().prepare(exhibit, preparation);
    return CommandResult.of(
        preparation,
        "Exhibit " + number + " is prepared. Search with it by --exhibit " + number + ".");
  }
}
