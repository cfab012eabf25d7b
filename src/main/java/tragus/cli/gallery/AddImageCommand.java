package tragus.cli.gallery;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.PlacementMixin;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.lab.Lab;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.samples.ModalityGuess;

@Command(
    name = "add",
    description = "Give someone one more photo or ear scan.",
    footer = "  tragus person add 004512 new.jpg --gallery mugshots --reason \"Booked again\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class AddImageCommand extends ChangeCommand {
  @Parameters(index = "1", paramLabel = "FILE", description = "A photo or a range scan.")
  private Path file;

  @Option(names = "--taken", paramLabel = "DATE", description = "When it was taken, for reports.")
  private @Nullable LocalDate taken;

  @Mixin PlacementMixin placement = new PlacementMixin();

  @Override
  protected void checkUsage() {
    if (placement.hasSteps()) {
      throw wrongUsage("A gallery holds files as they are, so --step does not apply.");
    }
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Modality modality = ModalityGuess.of(file).reference();
    long before = lab.galleries().revision(gallery);
    EnrolledImage image =
        lab.upkeep()
            .add(
                gallery,
                subject,
                new Source(
                    file,
                    modality,
                    placement.landmarks(modality, 0, 1),
                    taken == null
                        ? placement.hints()
                        : placement.hints().takenOn(taken.toString())),
                reason,
                progress);
    List<String> notes =
        Stream.concat(
                image.doubts().stream().map(Doubt::words),
                lab.followUp(gallery, before, progress).inWords().stream())
            .toList();
    return CommandResult.of(
            Map.of("image", image.id(), "notes", notes), "Added as image " + image.id() + ".")
        .warning(notes);
  }
}
