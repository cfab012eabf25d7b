package tragus.cli.casework;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;

@Command(
    name = "note",
    description = "Add a note to a case. It cannot be taken back, and is disclosed.",
    footer = "  tragus case note 2026-114 \"The witness saw the sketch twice.\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
final class NoteCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "ID", description = "The case.")
  private String id;

  @Parameters(index = "1", paramLabel = "TEXT", description = "The note.")
  private String text;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    lab.cases().note(id, text);
    return CommandResult.of(Map.of("note", text), "Noted.");
  }
}
