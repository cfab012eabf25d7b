package tragus.cli.gallery;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tragus.cli.base.CommandResult;
import tragus.cli.search.PrintedList;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "search",
    description = "Search with someone's enrolled image. The search is recorded, outside any case.",
    footer = "  tragus person search 004512 --gallery mugshots --in visas")
final class SearchPersonCommand extends SubjectCommand {
  @Option(
      names = "--image",
      paramLabel = "IMAGE",
      description = ChangeCommand.IMAGE + " Default: their first.")
  private @Nullable String image;

  @Option(
      names = "--in",
      paramLabel = "NAME",
      description = "The gallery to search. Default: their own.")
  private @Nullable String searched;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    return PrintedList.result(
        lab,
        lab.repeats()
            .withEnrolled(
                imageOrFirst(lab, image), Objects.requireNonNullElse(searched, gallery), progress));
  }
}
