package tragus.io;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tragus.core.Problem;
import tragus.core.sample.FileHints;

/** The cause of a {@link Problem} that the user can mend by saying more about a file. */
public final class MissingHints extends RuntimeException {
  /** A part of {@link tragus.core.sample.FileHints}. */
  public enum Hint {
    UNIT("the unit"),
    DEPTH("whether depth grows toward or away from the scanner"),
    PITCH("the millimetres between pixels"),
    SIDE("which ear is meant"),
    PICTURE("the number of the picture that is meant");

    private final String request;

    Hint(String request) {
      this.request = request;
    }
  }

  private final Set<Hint> hints;

  private final List<FileHints> ears;

  private MissingHints(Set<Hint> hints, List<FileHints> ears) {
    this.ears = ears;
    this.hints = Collections.unmodifiableSet(EnumSet.copyOf(hints));
  }

  /** What to ask the user for; empty if the failure is of another kind. */
  public static Set<Hint> of(Throwable failure) {
    return behind(failure).map(missing -> missing.hints).orElse(Set.of());
  }

  /** The hints that read each ear of a whole head; empty if the failure is of another kind. */
  public static List<FileHints> earsOf(Throwable failure) {
    return behind(failure).map(missing -> missing.ears).orElse(List.of());
  }

  private static Optional<MissingHints> behind(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof MissingHints missing) {
        return Optional.of(missing);
      }
    }
    return Optional.empty();
  }

  public static Problem ask(String why, Set<Hint> hints) {
    return ask(why, new MissingHints(hints, List.of()));
  }

  public static Problem askWhichEar(List<FileHints> ears) {
    return ask("This is a whole head.", new MissingHints(Set.of(Hint.SIDE), ears));
  }

  private static Problem ask(String why, MissingHints missing) {
    String requests = missing.hints.stream().map(hint -> hint.request).collect(joining("; "));
    return new Problem(Problem.Code.AMBIGUOUS, why + " Please state " + requests + ".", missing)
        .orInACommand(
            "Give "
                + missing.hints.stream()
                    .map(
                        hint ->
                            switch (hint) {
                              case UNIT -> "--unit mm, cm, m or in";
                              case PICTURE -> "--picture";
                              case DEPTH -> "--depth toward or away";
                              case PITCH -> "--pitch";
                              case SIDE -> "--side left or right";
                            })
                    .collect(joining("; "))
                + ".");
  }
}
