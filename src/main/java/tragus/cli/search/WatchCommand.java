package tragus.cli.search;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.casework.watch.Watches;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "watch",
    description = {
      "Keep an unsolved search open.",
      "Someone enrolled later who would have headed its list, or passed a validated threshold, raises an alert: see \"tragus list alerts\"."
    },
    footer = {
      "  tragus watch 12",
      "  tragus watch 12 --until 2030-06-30",
      "  tragus watch 12 --stop"
    })
public final class WatchCommand extends LabCommand {
  @Parameters(paramLabel = "SEARCH", arity = "1..*", description = "The search's number.")
  private List<Long> searches = new ArrayList<>();

  @Option(
      names = "--until",
      paramLabel = "DATE",
      description = "Its last day. Default: a year from today.")
  private @Nullable LocalDate until;

  @Option(names = "--stop", description = "Close it. Its alerts stay on record.")
  private boolean stop;

  private record Printed(
      boolean watching, List<Long> searches, @Nullable LocalDate until, int alerts) {}

  @Override
  protected void checkUsage() {
    if (stop && until != null) {
      throw wrongUsage("--stop does not go with --until.");
    }
  }

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    if (stop) {
      Watches.Checked last = lab.watches().close(searches, progress);
      return CommandResult.of(
              new Printed(false, searches, null, last.alerts()),
              "No longer kept open." + news(last))
          .warning(last.problems());
    }
    LocalDate expiry = Objects.requireNonNullElseGet(until, Watches::usualExpiry);
    lab.watches().keepOpen(searches, expiry);
    Watches.Checked checked = lab.watches().checkIfFree(progress);
    return CommandResult.of(
            new Printed(true, searches, expiry, checked.alerts()),
            "Kept open until " + expiry + "." + news(checked))
        .warning(checked.problems());
  }

  private static String news(Watches.Checked checked) {
    return checked.alerts() == 0
        ? ""
        : " New alerts: " + checked.alerts() + ". See \"tragus list alerts\".";
  }
}
