package tragus.cli.base;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tragus.records.audit.Actor;

/** The option of every command that records something. */
public final class ExaminerMixin {
  @Option(
      names = "--examiner",
      paramLabel = "NAME",
      order = 999,
      description =
          "Who does this, for the record. Default: your account's name. In a shared workspace, always the user who signed in.")
  private @Nullable String name;

  boolean isGiven() {
    return name != null;
  }

  public Optional<Actor> named() {
    return Optional.ofNullable(name).map(Actor::new);
  }

  public Actor actor() {
    return name == null ? Actor.account() : new Actor(name);
  }
}
