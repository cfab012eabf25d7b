package tragus.cli.audit;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.PassphraseMixin;
import tragus.cli.base.ReplaceMixin;
import tragus.cli.base.TextTable;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.audit.LabKey;

/** The key with which the lab signs. */
@Command(
    name = "key",
    description =
        "Show, make, import or export the key that signs reports, bundles and the audit chain.",
    subcommands = {
      KeyCommand.Make.class,
      KeyCommand.Import.class,
      KeyCommand.Export.class,
      KeyCommand.WriteCertificate.class
    },
    commandListHeading = "%nCommands:%n",
    footer = {"  tragus key", "  tragus key new --name \"County Forensic Laboratory\""})
public final class KeyCommand extends LabCommand {
  private record Printed(String name, String fingerprint, LocalDate expires, boolean onThisDesk) {}

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    return lab.keys()
        .current()
        .map(key -> shown(lab, key, ""))
        .orElseGet(
            () ->
                CommandResult.of(
                    Collections.singletonMap("fingerprint", null),
                    "The lab has no key, so nothing is signed. See \"tragus key new --help\"."));
  }

  private static CommandResult shown(Lab lab, LabKey key, String advice) {
    boolean here = lab.keys().isOnThisDesk(key);
    var table = new TextTable("Name", key.name());
    table.add("Fingerprint", key.fingerprint());
    table.add("Expires", key.expires());
    table.add("Private key", here ? "in " + lab.keys().folder() : "not on this desk");
    return CommandResult.of(
        new Printed(key.name(), key.fingerprint(), key.expires(), here), table + "\n" + advice);
  }

  /** A command that can give the lab a key. */
  abstract static class Adopting extends LabCommand {
    @Option(
        names = "--replace",
        order = 998,
        description =
            "Take the place of the key that the lab has. What that one signed stays valid.")
    boolean replace;

    @Override
    protected boolean startsWorkspaces() {
      return true;
    }
  }

  @Command(
      name = "new",
      description = "Make the lab a key, with a certificate of its own.",
      footer = "  tragus key new --name \"County Forensic Laboratory\"")
  @SuppressWarnings("NullAway.Init") // picocli sets what is required
  static final class Make extends Adopting {
    @Option(
        names = "--name",
        required = true,
        paramLabel = "TEXT",
        description = "The lab's name, as PDF readers will show it.")
    private String name;

    @Override
    protected CommandResult run(Lab lab, Progress progress) {
      return shown(
          lab,
          lab.keys().make(name, replace),
          "Keep the fingerprint somewhere else, and give it to all who will check your signatures.\nNo backup holds the private key: put a copy in a safe place with \"tragus key export\".");
    }
  }

  @Command(
      name = "import",
      description = "Put a key on this desk, and make it the lab's.",
      footer = "  tragus key import lab.p12")
  @SuppressWarnings("NullAway.Init") // picocli sets what is required
  static final class Import extends Adopting {
    @Parameters(paramLabel = "FILE.p12", description = "A PKCS#12 file with one RSA or ECDSA key.")
    private Path file;

    @Mixin PassphraseMixin passphrase = new PassphraseMixin();

    @Override
    protected CommandResult run(Lab lab, Progress progress) {
      return shown(lab, lab.keys().importFrom(file, passphrase.toOpen(file), replace), "");
    }
  }

  @Command(
      name = "export",
      description = "Write the private key under a passphrase, for another desk or for the safe.",
      footer = "  tragus key export --out lab.p12")
  @SuppressWarnings("NullAway.Init") // picocli sets what is required
  static final class Export extends LabCommand {
    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE.p12",
        description = "Where to write it.")
    private Path out;

    @Mixin PassphraseMixin passphrase = new PassphraseMixin();
    @Mixin ReplaceMixin replace = new ReplaceMixin();

    @Override
    protected CommandResult run(Lab lab, Progress progress) {
      return shown(
          lab,
          lab.keys().export(replace.at(out), passphrase.toProtect()),
          "Wrote " + out + ". Whoever has it and its passphrase can sign as the lab.");
    }
  }

  @Command(
      name = "certificate",
      description = "Write the certificate, which is no secret, for a PDF reader to trust.",
      footer = "  tragus key certificate --out lab.pem")
  @SuppressWarnings("NullAway.Init") // picocli sets what is required
  static final class WriteCertificate extends LabCommand {
    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE.pem",
        description = "Where to write it.")
    private Path out;

    @Mixin ReplaceMixin replace = new ReplaceMixin();

    @Override
    protected CommandResult run(Lab lab, Progress progress) {
      return shown(lab, lab.keys().writeCertificate(replace.at(out)), "Wrote " + out + ".");
    }
  }
}
