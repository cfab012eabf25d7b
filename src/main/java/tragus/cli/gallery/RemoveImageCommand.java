package tragus.cli.gallery;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tragus.cli.base.CommandResult;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "remove",
    description = {
      "Take one image out of all later searches.",
      "It is kept for the lists that show it, until the person is erased."
    },
    footer = "  tragus person remove 004512 --image 88 --gallery mugshots --reason \"Blurred\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class RemoveImageCommand extends ChangeCommand {
  @Option(names = "--image", required = true, paramLabel = "IMAGE", description = IMAGE)
  private String image;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    long id = image(lab, image).id();
    lab.upkeep().remove(gallery, subject, id, reason, progress);
    return CommandResult.of(Map.of("removed", id), "Removed image " + id + ".");
  }
}
