package tragus.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import tragus.cli.audit.BackupCommand;
import tragus.cli.audit.CheckpointCommand;
import tragus.cli.audit.KeyCommand;
import tragus.cli.audit.PolicyCommand;
import tragus.cli.audit.RestoreCommand;
import tragus.cli.audit.VerifyCommand;
import tragus.cli.base.BaseCommand;
import tragus.cli.base.CommandResult;
import tragus.cli.base.Converters;
import tragus.cli.base.Failure;
import tragus.cli.base.PassphraseMixin;
import tragus.cli.base.WindowOpener;
import tragus.cli.casework.CaseCommand;
import tragus.cli.casework.CompareCommand;
import tragus.cli.casework.DiscloseCommand;
import tragus.cli.casework.OpinionCommand;
import tragus.cli.casework.ReportCommand;
import tragus.cli.casework.ResolveCommand;
import tragus.cli.casework.ReviewCommand;
import tragus.cli.evaluate.EvaluateCommand;
import tragus.cli.evaluate.ValidateCommand;
import tragus.cli.gallery.DismissCommand;
import tragus.cli.gallery.EnrolCommand;
import tragus.cli.gallery.EraseCommand;
import tragus.cli.gallery.NetworkCommand;
import tragus.cli.gallery.PersonCommand;
import tragus.cli.gallery.RedactCommand;
import tragus.cli.gallery.TrainCommand;
import tragus.cli.lab.LabSetupCommand;
import tragus.cli.search.AgainCommand;
import tragus.cli.search.InspectCommand;
import tragus.cli.search.LinkCommand;
import tragus.cli.search.SearchCommand;
import tragus.cli.search.ShowCommand;
import tragus.cli.search.WatchCommand;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Release;
import tragus.io.text.Json;
import tragus.lab.LastWorkspace;
import tragus.lab.Location;

/** {@code tragus} itself, which opens the window, and the way in to every other command. */
@Command(
    name = "tragus",
    description = {
      "Finds investigative leads from a 3D ear scan, or from a sketch, thermal or near-infrared face. It identifies nobody.",
      "With no command, it opens the window. \"tragus COMMAND --help\" explains each command."
    },
    commandListHeading = "%nCommands:%n",
    footer = {
      "  tragus enrol --gallery mugshots photos.csv",
      "  tragus search sketch.jpg --gallery mugshots --modality sketch",
      "",
      "Exit status: 0 done, 1 refused or failed, 2 wrong usage, 3 some items rejected."
    })
public final class TragusCommand extends BaseCommand implements WindowOpener {
  private static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          TrainCommand.class,
          NetworkCommand.class,
          EnrolCommand.class,
          SearchCommand.class,
          CompareCommand.class,
          InspectCommand.class,
          EvaluateCommand.class,
          ValidateCommand.class,
          ListCommand.class,
          ShowCommand.class,
          AgainCommand.class,
          WatchCommand.class,
          LinkCommand.class,
          PersonCommand.class,
          DismissCommand.class,
          CaseCommand.class,
          ReviewCommand.class,
          OpinionCommand.class,
          ResolveCommand.class,
          ReportCommand.class,
          DiscloseCommand.class,
          VerifyCommand.class,
          KeyCommand.class,
          CheckpointCommand.class,
          EraseCommand.class,
          RedactCommand.class,
          PolicyCommand.class,
          LabSetupCommand.class,
          BackupCommand.class,
          RestoreCommand.class,
          BenchCommand.class);

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      order = 1003,
      description = "Show the version.")
  boolean version;

  private final Consumer<Location> window;

  private TragusCommand(Consumer<Location> window) {
    this.window = window;
  }

  /**
   * Runs a command line and returns its exit status.
   *
   * @param window shows a workspace until the user closes it
   */
  public static int execute(
      String[] arguments, Consumer<Location> window, PrintWriter out, PrintWriter err) {
    // Dates have a converter of our own, and loading picocli's takes a noticeable time.
    System.setProperty("picocli.converters.excludes", "java\\.sql\\..*,java\\.time\\..*");
    var line = new CommandLine(new TragusCommand(window));
    line.getCommandSpec().version("tragus " + Release.VERSION);
    // Reading every command's annotations would add a noticeable part to each short run.
    String first = afterWorkspace(arguments);
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(first))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    Converters.register(line);
    // An example that is wrapped cannot be pasted.
    var sections = new HashMap<>(line.getHelpSectionMap());
    sections.put(UsageMessageSpec.SECTION_KEY_FOOTER, TragusCommand::unwrappedExamples);
    line.setHelpSectionMap(sections);
    // A subject or a file may well begin with "@", which picocli would take for a file of
    // arguments.
    // Nor may the subject "-hans" pass for "-h", which would print the help and report success.
    // A workspace may be called "search".
    line.setExpandAtFiles(false)
        .setAllowSubcommandsAsOptionParameters(true)
        .setPosixClusteredShortOptionsAllowed(false)
        .setOut(out)
        .setErr(err)
        .setParameterExceptionHandler(TragusCommand::explainUsage);
    int status = line.execute(arguments);
    if (out.checkError()) {
      err.println("tragus: Cannot write all of the result to standard output. Is its disk full?");
      return CommandResult.FAILED;
    }
    return status;
  }

  /** The word that names the command, unless an option stands there. */
  private static String afterWorkspace(String[] arguments) {
    int place = arguments.length > 0 && List.of("-w", "--workspace").contains(arguments[0]) ? 2 : 0;
    return place < arguments.length ? arguments[place] : "";
  }

  private static String unwrappedExamples(CommandLine.Help help) {
    return Arrays.stream(help.commandSpec().usageMessage().footer())
        .map(example -> example + System.lineSeparator())
        .collect(Collectors.joining());
  }

  private static int explainUsage(ParameterException wrong, String[] arguments) {
    CommandLine line = wrong.getCommandLine();
    // The parser quotes what it cannot place, which may be an address with a password in it.
    String message =
        PassphraseMixin.withoutSecrets(wrong, arguments)
            .replaceAll("(?i)(postgres(ql)?:/*)\\S*(:\\S*@|password=)\\S*", "$1…");
    line.getErr().println("tragus: " + message);
    CommandLine.UnmatchedArgumentException.printSuggestions(wrong, line.getErr());
    if (Arrays.stream(arguments).anyMatch(word -> word.matches("-[^-].+"))) {
      line.getErr().println("A name that begins with \"-\" goes last, after \"--\".");
    }
    line.getErr().println("See \"" + line.getCommandSpec().qualifiedName() + " --help\".");
    if (Arrays.asList(arguments).contains("--json")) {
      line.getOut().println(Json.writeIndented(new Failure(message, Problem.Code.WRONG_USAGE)));
    }
    return CommandResult.WRONG_USAGE;
  }

  @Override
  public void openWindow(Location workspace) {
    window.accept(workspace);
  }

  @Override
  protected CommandResult run(Progress progress) {
    openWindow(namedWorkspace() == null ? LastWorkspace.usual().location() : workspace());
    return CommandResult.of(Map.of(), "");
  }
}
