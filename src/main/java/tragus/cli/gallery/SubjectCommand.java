package tragus.cli.gallery;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.LabCommand;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;

/** A command about one subject of one gallery. */
@SuppressWarnings("NullAway.Init") // picocli sets what is required
abstract class SubjectCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "SUBJECT", description = "Their subject, as enrolled.")
  String subject;

  @Option(
      names = "--gallery",
      required = true,
      paramLabel = "NAME",
      description = "The gallery that they are in.")
  String gallery;

  final EnrolledImage image(Lab lab, String named) {
    return lab.upkeep().image(gallery, subject, named);
  }

  /** The one that is named, or else their first. */
  final EnrolledImage imageOrFirst(Lab lab, @Nullable String named) {
    return named != null
        ? image(lab, named)
        : lab.galleries()
            .images(gallery, lab.galleries().person(gallery, subject).number())
            .getFirst();
  }
}
