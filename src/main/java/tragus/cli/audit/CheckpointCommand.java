package tragus.cli.audit;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.audit.signing.SignedHead;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Progress;
import tragus.lab.Lab;

/** Signs the head of the audit chain. */
@Command(
    name = "checkpoint",
    description = {
      "Sign the audit chain as it stands, with the lab's key.",
      "Every report, bundle and backup does so too. A copy that is kept elsewhere also exposes someone who has the key."
    },
    footer = {
      "  tragus checkpoint --out /media/safe/2026-03-31.pem",
      "  tragus verify --checkpoint /media/safe/2026-03-31.pem"
    })
public final class CheckpointCommand extends LabCommand {
  @Option(
      names = "--out",
      paramLabel = "FILE.pem",
      description = "Write a copy, to keep elsewhere.")
  private @Nullable Path out;

  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    SignedHead head =
        out == null ? lab.checkpoints().sign() : lab.checkpoints().sign(replace.at(out));
    return CommandResult.of(
        head,
        "Signed the audit chain up to entry "
            + head.entry()
            + " as "
            + head.signer().inWords()
            + "."
            + (out == null ? "" : "\nWrote " + out + "."));
  }
}
