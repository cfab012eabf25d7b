package tragus.cli.gallery;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "split",
    description = "Make a new person of images that were filed under someone else.",
    footer = "  tragus person split 004512 009001 --image 88 --gallery mugshots --reason \"Twin\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class SplitCommand extends ChangeCommand {
  @Parameters(index = "1", paramLabel = "NEW", description = "The new person's subject.")
  private String into;

  @Option(
      names = "--image",
      required = true,
      paramLabel = "IMAGE",
      description = IMAGE + " Repeat it for several.")
  private List<String> images = new ArrayList<>();

  @Option(
      names = "--field",
      paramLabel = "NAME=VALUE",
      description = "A detail of the new person, who starts with none.")
  private Map<String, String> fields = new LinkedHashMap<>();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    lab.upkeep()
        .split(
            gallery,
            subject,
            images.stream().map(named -> image(lab, named).id()).toList(),
            into,
            fields,
            reason,
            progress);
    return CommandResult.of(Map.of("subject", into), "Made " + into + " a person of their own.");
  }
}
