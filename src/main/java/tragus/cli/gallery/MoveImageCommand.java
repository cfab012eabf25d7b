package tragus.cli.gallery;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "move",
    description = "Move one image to the enrolled person whom it really shows.",
    footer =
        "  tragus person move 004512 004521 --image 88 --gallery mugshots --reason \"Misfiled\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class MoveImageCommand extends ChangeCommand {
  @Parameters(index = "1", paramLabel = "OTHER", description = "The subject who gets it.")
  private String other;

  @Option(names = "--image", required = true, paramLabel = "IMAGE", description = IMAGE)
  private String image;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    lab.upkeep().move(gallery, subject, image(lab, image).id(), other, reason, progress);
    return CommandResult.of(Map.of("subject", other), "Moved it to " + other + ".");
  }
}
