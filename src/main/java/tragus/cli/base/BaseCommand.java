package tragus.cli.base;

import java.io.Console;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.text.Json;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.recognition.installed.Methods;

/** What every command shares: {@code -w}, {@code --json}, progress, messages and exit statuses. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    optionListHeading = "%n",
    footerHeading = "%nExamples:%n")
public abstract class BaseCommand implements Callable<Integer> {
  @Option(
      names = {"-w", "--workspace"},
      paramLabel = "DIR",
      order = 1000,
      description =
          "The workspace: a folder, created on first use, or postgresql://USER@HOST:PORT/DB. Default: in your user-data folder.")
  private @Nullable String workspace;

  @Option(names = "--json", order = 1001, description = "Print one JSON object and nothing else.")
  private boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 1002,
      description = "Show this help.")
  boolean help;

  @SuppressWarnings("NullAway.Init") // picocli sets it
  @Spec
  private CommandSpec spec;

  /** Does the work. A {@link Problem} becomes its message and exit status 1. */
  protected abstract CommandResult run(Progress progress);

  /** What {@code -w} named, before or after the command's name, if anything. */
  protected final @Nullable Location namedWorkspace() {
    if (workspace != null) {
      return Location.parse(workspace, BaseCommand::askForPassword);
    }
    return spec.parent() != null && spec.parent().userObject() instanceof BaseCommand outer
        ? outer.namedWorkspace()
        : null;
  }

  protected final Location workspace() {
    return Objects.requireNonNullElseGet(namedWorkspace(), () -> Location.of(Lab.defaultFolder()));
  }

  private static Optional<String> askForPassword() {
    return Optional.ofNullable(System.console())
        .filter(Console::isTerminal)
        .map(terminal -> terminal.readPassword("Password for the database: "))
        .map(String::new);
  }

  /** Shows a workspace in the window until the user closes it. */
  protected final void showWindow(Location place) {
    ((WindowOpener) spec.root().userObject()).openWindow(place);
  }

  /** A method that the modality does not have is wrong usage, like any other misspelt value. */
  protected final void requireMethod(@Nullable String method, Modality modality) {
    List<String> names = Methods.matchers(modality).names();
    if (method != null && names.stream().noneMatch(method.strip()::equalsIgnoreCase)) {
      throw wrongUsage(
          "--method \"" + method + "\" is not one of: " + String.join(", ", names) + ".");
    }
  }

  /** To be thrown for options that do not go together: exit status 2. */
  protected final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  private boolean wantsJson() {
    return json
        || (spec.parent() != null
            && spec.parent().userObject() instanceof BaseCommand outer
            && outer.wantsJson());
  }

  @Override
  public final Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    CommandResult outcome = outcome(err);
    String result =
        wantsJson()
            ? Json.writeIndented(outcome.json())
            : printable(outcome.text().stripTrailing());
    if (!result.isEmpty()) {
      spec.commandLine().getOut().println(result);
    }
    outcome.warnings().forEach(line -> err.println(printable(line)));
    return outcome.status();
  }

  private CommandResult outcome(PrintWriter err) {
    try (var bar = new ProgressBar(err)) {
      return run(bar);
    } catch (ParameterException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
      String message =
          e instanceof Problem problem ? problem.commandMessage() : Problem.explained(e);
      return new CommandResult(
          new Failure(message, Problem.codeOf(e)),
          "",
          List.of("tragus: " + message),
          CommandResult.FAILED);
    }
  }

  /** Names come from users' files, and must not be able to steer the terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "\uFFFD");
  }
}
