package tragus.cli.base;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.Rejection;

/**
 * What a command has to say.
 *
 * @param json a record or map, printed under {@code --json}
 * @param text the same for a person
 * @param warnings lines for standard error
 */
public record CommandResult(Object json, String text, List<String> warnings, int status) {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int WRONG_USAGE = 2;
  public static final int SOME_REJECTED = 3;

  public static CommandResult of(Object json, String text) {
    return new CommandResult(json, text, List.of(), DONE);
  }

  /** Names every rejection. A batch in which nothing at all was done has failed. */
  public CommandResult rejecting(List<Rejection> rejected, boolean anyDone) {
    CommandResult named =
        warning(
            rejected.stream()
                .map(rejection -> "Rejected " + rejection.path() + ": " + rejection.commandReason())
                .toList());
    return rejected.isEmpty() ? this : named.exiting(anyDone ? SOME_REJECTED : FAILED);
  }

  public CommandResult warning(List<String> more) {
    return new CommandResult(
        json, text, Stream.concat(warnings.stream(), more.stream()).toList(), status);
  }

  public CommandResult exiting(int other) {
    return new CommandResult(json, text, warnings, other);
  }
}
