package tragus.cli.audit;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.audit.Backups;
import tragus.cli.base.CommandResult;
import tragus.cli.base.EncryptMixin;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Progress;
import tragus.crypto.Passphrase;
import tragus.lab.Lab;

/** Copies the workspace into one file. */
@Command(
    name = "backup",
    description = "Copy the workspace into one file, even while it is in use.",
    footer = {
      "  tragus backup --out /media/safe/tragus-2026-03-31.zip",
      "  tragus backup --out /media/safe/tragus-2026-03-31.zip.gpg --encrypt"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class BackupCommand extends LabCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.zip",
      description = "Where to write it.")
  private Path out;

  @Mixin EncryptMixin encryption = new EncryptMixin();
  @Mixin ReplaceMixin replace = new ReplaceMixin();

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Passphrase passphrase = encryption.passphraseFor(out);
    Backups.Written written = lab.backups().write(replace.at(out), passphrase, progress);
    return CommandResult.of(
            written.backup(),
            "Wrote " + out + (passphrase == null ? ", not encrypted." : ", encrypted."))
        .warning(written.warnings());
  }
}
