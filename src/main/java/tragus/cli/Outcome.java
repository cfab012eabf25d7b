package tragus.cli;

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
public record Outcome(Object json, String text, List<String> warnings, int status) {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int WRONG_USAGE = 2;
  public static final int SOME_REJECTED = 3;

  public static Outcome of(Object json, String text) {
    return new Outcome(json, text, List.of(), DONE);
  }

  /** Names every rejection. A batch in which nothing at all was done has failed. */
  public Outcome rejecting(List<Rejection> rejected, boolean anyDone) {
    Outcome named = warning(rejected.stream().map(rejection -> "Rejected " + rejection).toList());
    return rejected.isEmpty() ? this : named.exiting(anyDone ? SOME_REJECTED : FAILED);
  }

  public Outcome warning(List<String> more) {
    return new Outcome(
        json, text, Stream.concat(warnings.stream(), more.stream()).toList(), status);
  }

  public Outcome exiting(int other) {
    return new Outcome(json, text, warnings, other);
  }
}
