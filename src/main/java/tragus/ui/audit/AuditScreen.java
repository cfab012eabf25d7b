package tragus.ui.audit;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.sample.Modality;
import tragus.crypto.Passphrase;
import tragus.lab.Lab;
import tragus.records.audit.AuditEntry;
import tragus.records.people.ErasureReceipt;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Screen;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;
import tragus.ui.signing.CheckDialog;
import tragus.ui.signing.KeyDialog;
import tragus.ui.signing.PassphraseDialog;
import tragus.ui.words.DisplayText;

/** The audit trail, with the workspace's check, backups, switches and erasure receipts. */
public final class AuditScreen implements Screen {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);

  private final Lab lab;
  private final WindowContext desk;
  private final AuditModel model;
  private final BorderPane page;

  public AuditScreen(Lab lab, WindowContext desk) {
    this.lab = lab;
    this.desk = desk;
    model = new AuditModel(lab, desk.tasks());
    TextField filter =
        Controls.named("find-entry", Controls.input("Find a name, case or hash", model.filter));
    filter.setPrefWidth(260);
    Button verify =
        Controls.named(
            "verify",
            Controls.primary("Verify the workspace", Feather.SHIELD, () -> verify(List.of())));
    verify.disableProperty().bind(model.working.busy());
    page = Forms.dressed(Controls.page("Audit", trail(), filter, Controls.spacer(), verify));
    page.setRight(
        Controls.styled(
            Controls.sidebar(switches(), signatures(), backup(), erasures()), "at-right"));
    model.refresh();
  }

  @Override
  public Node view() {
    return page;
  }

  @Override
  public void refresh() {
    model.refresh();
  }

  private Node trail() {
    TableView<AuditEntry> table =
        Controls.named(
            "trail",
            Tables.of(
                model.entries,
                "No entries.",
                List.of(
                    Tables.column("No.", 60, entry -> String.valueOf(entry.number())),
                    Tables.column("Time", 215, entry -> time(entry.time())),
                    Tables.column("Who", 120, AuditEntry::actor),
                    Tables.column("Record", 110, entry -> entry.action() + " " + entry.about()),
                    Tables.column("What", 400, AuditEntry::detail))));
    VBox chosen = Controls.column();
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(entry -> chosen.getChildren().setAll(describe(entry)));
    return Controls.padded(
        Controls.column(
            new JobBar(model.reading),
            new JobBar(model.working),
            Controls.growing(table),
            Controls.row(
                Controls.growing(chosen),
                Controls.when(
                    model.older, Forms.small("older", "Show older entries", model::showOlder)))));
  }

  private static List<Node> describe(@Nullable AuditEntry entry) {
    if (entry == null) {
      return List.of(
          Controls.muted(
              "Each entry's hash covers the one before it, so a change breaks the chain. Select an entry to see its hash."));
    }
    return List.of(
        Controls.text(entry.detail()),
        Controls.field("Hash of entry " + entry.number(), Forms.hash(entry.hash())));
  }

  /** A damaged entry is shown as it is, since this is where it would be looked for. */
  private static String time(String stored) {
    try {
      return TIME.format(OffsetDateTime.parse(stored));
    } catch (DateTimeParseException _) {
      return stored;
    }
  }

  private Node switches() {
    VBox section =
        Controls.section(
            "Probes that may be searched",
            Controls.muted("Some laws forbid some searches. Each change is audited."));
    for (Modality probe : Modality.values()) {
      var box = Controls.named("allow-" + probe.spelling(), new CheckBox(DisplayText.of(probe)));
      model.switchedOff.subscribe(off -> box.setSelected(!off.contains(probe)));
      box.setOnAction(
          _ -> {
            boolean allowed = box.isSelected();
            box.setSelected(!allowed); // It follows the record, in case the change is refused.
            model.allow(probe, allowed);
          });
      section.getChildren().add(box);
    }
    return section;
  }

  private Node signatures() {
    var key = new KeyDialog(lab, desk, model::refresh);
    var state = Controls.muted("");
    model.signer.subscribe(
        signer ->
            state.setText(
                signer == null
                    ? "The lab has no key, so nothing is signed."
                    : "Reports, bundles and the audit chain are signed as " + signer.name() + "."));
    Button save = Forms.small("save-checkpoint", "Save a checkpoint…", this::saveCheckpoint);
    save.disableProperty().bind(model.working.busy().or(model.signer.isNull()));
    Button check =
        Forms.small(
            "check-checkpoint",
            "Verify against a checkpoint…",
            () ->
                desk.choosers()
                    .open("Choose a checkpoint", Choosers.Kind.of("Checkpoints", "pem"))
                    .ifPresent(file -> verify(List.of(file))));
    check.disableProperty().bind(model.working.busy());
    return Controls.section(
        "Signatures",
        state,
        Controls.row(Forms.small("lab-key", "The lab's key…", key::show), save),
        check);
  }

  private void saveCheckpoint() {
    desk.choosers()
        .save("Save a checkpoint", "checkpoint-" + LocalDate.now(ZoneId.systemDefault()) + ".pem")
        .ifPresent(
            file ->
                model.saveCheckpoint(
                    file,
                    head ->
                        Forms.tell(
                            desk,
                            "The audit chain is signed up to entry " + head.entry(),
                            Forms.stated("Saved as", file.toString()),
                            KeyDialog.signer("Signed by", head.signer()),
                            Controls.muted(
                                "Keep it where nobody who works in this workspace can change it. It holds no name from a gallery or a case."))));
  }

  private Node backup() {
    var encrypt = desk.layout().flag("encrypt-backups", false);
    HBox buttons =
        Controls.row(
            Forms.small(
                "back-up",
                "Back up…",
                () -> PassphraseDialog.toProtectIf(encrypt.get(), desk, this::backUp)),
            Forms.small("restore", "Restore…", this::restore));
    buttons.disableProperty().bind(model.working.busy());
    return Controls.section(
        "Backup",
        Controls.muted(
            "One file holds the records, originals and models. It is restored into a new folder, never over this workspace."),
        Controls.named("encrypt-backup", Controls.check("Encrypt it with a passphrase", encrypt)),
        buttons);
  }

  private Node erasures() {
    var list = new VBox(6);
    Runnable fill =
        () -> list.getChildren().setAll(model.receipts.stream().map(this::receipt).toList());
    model.receipts.subscribe(fill);
    return Controls.section(
        "Erasure receipts",
        Controls.when(
            Bindings.isEmpty(model.receipts),
            Controls.muted(
                "Nobody has been erased. A person is erased from the Galleries screen.")),
        list);
  }

  private Node receipt(ErasureReceipt receipt) {
    return Controls.row(
        Controls.growing(
            Forms.stated(
                Forms.time(receipt.made()),
                "Person " + receipt.person() + " of " + receipt.erasedFrom().getFirst())),
        Forms.small(
            "receipt-" + receipt.id(), "Show", () -> EraseDialog.receipt(lab, desk, receipt)));
  }

  private void verify(List<Path> checkpoints) {
    model.verify(
        checkpoints,
        verdict ->
            new CheckDialog(
                    desk,
                    "The workspace",
                    verdict,
                    "The records, galleries, originals and models are as the audit trail says.")
                .show());
  }

  private void backUp(@Nullable Passphrase passphrase) {
    desk.choosers()
        .save(
            "Back up the workspace",
            "tragus-"
                + LocalDate.now(ZoneId.systemDefault())
                + (passphrase == null ? ".zip" : ".zip.gpg"))
        .ifPresent(
            file ->
                model.backUp(
                    file,
                    passphrase,
                    written ->
                        Forms.tell(
                            desk,
                            "The backup is written",
                            Forms.stated("Saved as", written.backup().file()),
                            new Notice(Notice.Tone.WARNING, String.join("\n", written.warnings())),
                            Controls.muted(
                                (passphrase == null
                                        ? "It is not encrypted."
                                        : "It is encrypted, and opens with Tragus or GnuPG.")
                                    + " A later erasure does not reach it."))));
  }

  private void restore() {
    desk.choosers()
        .open("Choose the backup", Choosers.Kind.of("Backups", "zip", "gpg"))
        .ifPresent(
            file ->
                PassphraseDialog.toOpenIfEncrypted(
                    desk, file, passphrase -> restore(file, passphrase)));
  }

  private void restore(Path file, Passphrase passphrase) {
    desk.choosers()
        .folder("Choose a new folder to restore into")
        .ifPresent(
            folder ->
                model.restore(
                    file,
                    passphrase,
                    folder,
                    verdict ->
                        new CheckDialog(
                                desk,
                                "The restored workspace",
                                verdict,
                                "It is in "
                                    + folder
                                    + ". Open that folder as a workspace to use it.")
                            .show()));
  }
}
