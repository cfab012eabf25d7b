package tragus.cli.gallery;

import picocli.CommandLine.Option;

/** A command that changes someone's record, for a reason. */
@SuppressWarnings("NullAway.Init") // picocli sets what is required
abstract class ChangeCommand extends SubjectCommand {
  static final String IMAGE =
      "An image of theirs, by the number that \"person show\" gives or by its file's name.";

  @Option(
      names = "--reason",
      required = true,
      paramLabel = "TEXT",
      description = "Why. It is kept in their history.")
  String reason;
}
