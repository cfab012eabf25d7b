package tragus.cli.casework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.casework.disclosure.Disclosure;
import tragus.cli.base.CommandResult;
import tragus.cli.base.EncryptMixin;
import tragus.cli.base.LabCommand;
import tragus.cli.base.ReplaceMixin;
import tragus.core.Progress;
import tragus.crypto.Passphrase;
import tragus.crypto.Signer;
import tragus.lab.Lab;
import tragus.records.cases.CaseFile;

/** Writes a case's disclosure bundle. */
@Command(
    name = "disclose",
    description = {
      "Write a case's disclosure bundle.",
      "It holds the originals, every search, note and opinion, and their hashes. \"tragus verify BUNDLE.zip\" checks and replays it on any machine."
    },
    footer = {
      "  tragus disclose --case 2026-114 --out 2026-114.zip",
      "  tragus disclose --case 2026-114 --out 2026-114.zip.gpg --encrypt --with-model"
    })
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class DiscloseCommand extends LabCommand {
  @Option(names = "--case", required = true, paramLabel = "ID", description = "The case.")
  private String caseId;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.zip",
      description = "Where to write it.")
  private Path out;

  @Option(
      names = {"--with-model", "--include-model"},
      description =
          "Include the models trained on pairs, which may hold their training faces, and the lab's own networks, which their licence may forbid. Their scores cannot be replayed without them.")
  private boolean withModel;

  @Mixin EncryptMixin encryption = new EncryptMixin();
  @Mixin ReplaceMixin replace = new ReplaceMixin();

  private record Printed(
      String bundle,
      String sha256,
      boolean withModel,
      boolean encrypted,
      @Nullable Signer signer,
      List<String> warnings) {}

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    Passphrase passphrase = encryption.passphraseFor(out);
    List<String> warnings = new ArrayList<>(lab.watches().checkIfFree(progress).problems());
    Disclosure.Written bundle =
        lab.disclosure().write(caseId, replace.at(out), withModel, passphrase, progress);
    CaseFile file = lab.cases().file(caseId);
    warnings.addAll(Disclosure.warnings(file));
    warnings.addAll(bundle.warnings());
    if (!withModel && Disclosure.needsModels(file)) {
      warnings.add(
          "The face model or network was left out, so its scores cannot be replayed. --with-model includes it.");
    }
    return CommandResult.of(
            new Printed(
                out.toString(),
                bundle.sha256(),
                withModel,
                passphrase != null,
                bundle.signer(),
                warnings),
            "Wrote "
                + out
                + (passphrase == null ? "" : ", encrypted")
                + ", SHA-256 "
                + bundle.sha256()
                + "\n"
                + Signer.statement(bundle.signer()))
        .warning(warnings);
  }
}
