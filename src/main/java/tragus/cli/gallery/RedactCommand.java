package tragus.cli.gallery;

import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.people.Mention;

/** Finishes an erasure where only a reader could tell whom a text is about. */
@Command(
    name = "redact",
    description = {
      "Remove a note or a probe that an erasure's receipt points to.",
      "Read it first: the receipt only says that it may name the erased person. It cannot be undone."
    },
    footer = "  tragus redact 3 1")
public final class RedactCommand extends LabCommand {
  @Parameters(index = "0", paramLabel = "RECEIPT", description = "The erasure's number.")
  private long receipt;

  @Parameters(
      index = "1",
      paramLabel = "MENTION",
      description = "The mention's place on it, from 1.")
  private int mention;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Mention removed = lab.erasure().remove(receipt, mention, progress);
    return CommandResult.of(
        Map.of("removed", removed),
        ("Removed: " + removed.where() + ". " + removed.alsoRemoved()).strip());
  }
}
