package tragus.cli.gallery;

import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.cli.base.CommandResult;
import tragus.cli.base.PlacementMixin;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;

@Command(
    name = "accept",
    description =
        "Record that an image in doubt is right, with its landmarks as they are or as given.",
    footer = "  tragus person accept 004512 --image 88 --eyes 210,188,290,190 --gallery mugshots")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class AcceptImageCommand extends SubjectCommand {
  @Option(
      names = "--image",
      required = true,
      paramLabel = "IMAGE",
      description = ChangeCommand.IMAGE)
  private String image;

  @Mixin PlacementMixin placement = new PlacementMixin();

  @Override
  protected void checkUsage() {
    if (placement.hasSteps()) {
      throw wrongUsage("A gallery holds files as they are, so --step does not apply.");
    }
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    EnrolledImage checked = image(lab, image);
    long before = lab.galleries().revision(gallery);
    lab.galleries()
        .place(
            gallery,
            checked,
            Objects.requireNonNullElse(
                placement.landmarks(checked.original().modality(), 0, 1),
                checked.original().landmarks()),
            progress);
    return CommandResult.of(Map.of("subject", subject), "Accepted.")
        .warning(lab.followUp(gallery, before, progress).inWords());
  }
}
