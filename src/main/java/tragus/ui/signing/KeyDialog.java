package tragus.ui.signing;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tragus.audit.signing.LabKeys;
import tragus.core.Destination;
import tragus.crypto.Signer;
import tragus.lab.Lab;
import tragus.records.audit.LabKey;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;

/** Shows the lab's key, and makes, imports or exports it. */
public final class KeyDialog {
  private final Lab lab;
  private final WindowContext desk;
  private final Job job;
  private final Runnable changed;

  private record Read(Optional<LabKey> key, boolean onThisDesk, String labName) {}

  public KeyDialog(Lab lab, WindowContext desk, Runnable changed) {
    this.lab = lab;
    this.desk = desk;
    this.changed = changed;
    job = desk.tasks().job();
  }

  /** A signer's name, above a fingerprint that can be copied. */
  public static Node signer(String label, Signer signer) {
    return Controls.column(
        Forms.stated(label, signer.name()),
        Controls.field(
            "Fingerprint (SHA-256)",
            Controls.named("fingerprint", Forms.hash(signer.fingerprint()))));
  }

  public void show() {
    show("");
  }

  private void show(String news) {
    job.load(
        () -> {
          LabKeys keys = lab.keys();
          Optional<LabKey> key = keys.current();
          return new Read(
              key,
              key.filter(keys::isOnThisDesk).isPresent(),
              lab.letterheads().current().name().lines().findFirst().orElse(""));
        },
        read ->
            read.key.ifPresentOrElse(key -> showKey(key, read, news), () -> offerKey(read, false)));
  }

  private void showKey(LabKey key, Read read, String news) {
    VBox body =
        Forms.dialogBody(
            new Notice(Notice.Tone.SUCCESS, news),
            signer("Name", key.signer()),
            Forms.stated("Valid until", key.expires().toString()),
            Controls.muted(
                "Keep the fingerprint somewhere else, and give it to all who will check your signatures."),
            read.onThisDesk
                ? Controls.muted(
                    "The private key is in "
                        + lab.keys().folder()
                        + " and in no backup. Export it for another desk, and for the safe.")
                : new Notice(
                    Notice.Tone.WARNING,
                    "The private key is not on this desk, so no report or bundle can be issued here. Export it from a desk that has it."),
            Controls.row(
                read.onThisDesk
                    ? Forms.small("export-key", "Export the key…", () -> export(key, read))
                    : Forms.small(
                        "import-key",
                        "Import the key…",
                        () -> importKey(() -> showKey(key, read, ""), false)),
                Forms.small("save-certificate", "Save the certificate…", this::saveCertificate),
                Forms.small("change-key", "Change the key…", () -> offerKey(read, true))),
            new JobBar(job));
    desk.dialogs()
        .show(
            "The lab's key",
            body,
            Controls.named("close", Controls.button("Close", desk.dialogs()::close)));
  }

  private void offerKey(Read read, boolean replace) {
    var name = new SimpleStringProperty(read.key.map(LabKey::name).orElse(read.labName));
    desk.dialogs()
        .show(
            replace ? "Change the lab's key" : "Give the lab a key",
            Forms.dialogBody(
                replace
                    ? new Notice(
                        Notice.Tone.WARNING,
                        "Every desk will need the new key, and all who check your signatures its fingerprint. What the old key signed stays valid.")
                    : Controls.text(
                        "With a key, every report and bundle is signed, and so is the audit chain. Tragus can make one, or take one that your organisation issued as PKCS#12."),
                Forms.first(
                    Forms.input(
                        "key-name",
                        "The lab's name, as PDF readers will show it",
                        "County Forensic Laboratory",
                        name)),
                new JobBar(job)),
            Forms.cancel(desk),
            Controls.named(
                "import-key",
                Controls.button(
                    "Import a key…", () -> importKey(() -> offerKey(read, replace), replace))),
            Forms.confirm(
                "Make a key",
                job,
                () -> {
                  String typed = name.get();
                  work(
                      "Make the lab's key",
                      () -> lab.keys().make(typed, replace),
                      "The key is made.");
                }));
  }

  /** Goes back to the dialog that it came from, which is where a wrong passphrase is told. */
  private void importKey(Runnable back, boolean replace) {
    desk.choosers()
        .open("Import a key", Choosers.Kind.of("PKCS#12 files", "p12", "pfx"))
        .ifPresent(
            file ->
                PassphraseDialog.toOpen(
                    desk,
                    file,
                    passphrase -> {
                      back.run();
                      work(
                          "Import a key",
                          () -> lab.keys().importFrom(file, passphrase, replace),
                          "The key is on this desk.");
                    }));
  }

  private void export(LabKey key, Read read) {
    PassphraseDialog.toProtect(
        desk,
        passphrase -> {
          showKey(key, read, "");
          save(
              "Export the key",
              "lab-key.p12",
              to -> lab.keys().export(Destination.of(to), passphrase));
        });
  }

  private void saveCertificate() {
    save(
        "Save the certificate",
        "lab-certificate.pem",
        to -> lab.keys().writeCertificate(Destination.of(to)));
  }

  private void save(String title, String suggestedName, Function<Path, LabKey> write) {
    desk.choosers()
        .save(title, suggestedName)
        .ifPresent(to -> work(title, () -> write.apply(to), "Saved as " + to + "."));
  }

  private void work(String title, Supplier<LabKey> work, String news) {
    job.run(
        title,
        _ -> work.get(),
        _ -> {
          changed.run();
          show(news);
        });
  }
}
