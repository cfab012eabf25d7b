package tragus.ui.casework;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.casework.disclosure.Disclosure;
import tragus.crypto.Passphrase;
import tragus.crypto.Signer;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;
import tragus.ui.signing.CheckDialog;
import tragus.ui.signing.KeyDialog;
import tragus.ui.signing.PassphraseDialog;

/** The questions that come before anything enters or leaves a case, and what came of it. */
record CaseDialogs(CasesModel model, WindowContext desk) {

  void chooseExhibits(String caseId) {
    receive(caseId, desk.choosers().openMany("Add exhibits", Choosers.Kind.PROBE));
  }

  void receive(String caseId, List<Path> files) {
    if (files.isEmpty()) {
      return;
    }
    var form = new ExhibitForm();
    Button confirm =
        Forms.confirm(
            "Receive",
            model.working,
            () ->
                form.said()
                    .ifPresent(
                        said -> {
                          desk.dialogs().close();
                          model.receive(caseId, files, said);
                        }));
    confirm.disableProperty().bind(form.kind.isNull());
    String what =
        files.size() == 1
            ? String.valueOf(files.getFirst().getFileName())
            : files.size() + " files";
    desk.dialogs()
        .show(
            "Receive exhibits",
            Forms.dialogBody(
                Controls.text(
                    what
                        + " will be stored unchanged in case "
                        + caseId
                        + ", with a SHA-256 that is checked at every use."),
                form.view()),
            Forms.cancel(desk),
            confirm);
  }

  void report(CaseFile file) {
    String caseId = file.details().caseId();
    var fullLists = new SimpleBooleanProperty();
    desk.dialogs()
        .show(
            "Issue the report",
            Forms.dialogBody(
                Controls.text(
                    "An issued report is frozen. With nothing changed you get the same file again; any change makes a new version."),
                new Notice(Notice.Tone.WARNING, String.join("\n", model.warnings(file))),
                Controls.named(
                    "full-lists", Controls.check("Add each search's whole ranked list", fullLists)),
                Controls.muted(
                    "The whole list names people against whom there is nothing. Leave it out unless it was asked for.")),
            Forms.cancel(desk),
            saving(
                "Save the PDF…",
                CasesModel.fileName(caseId, "report.pdf"),
                to ->
                    model.issue(
                        caseId,
                        fullLists.get(),
                        to,
                        report ->
                            saved(
                                report.fresh()
                                    ? "Version " + report.version() + " is issued"
                                    : "Nothing has changed since version " + report.version(),
                                to,
                                report.sha256(),
                                signature(report.signer()),
                                new Notice(
                                    Notice.Tone.WARNING, String.join("\n", report.warnings()))))));
  }

  void preview(CaseFile file) {
    model.preview(
        file.details().caseId(),
        draft ->
            ReportViewer.show(
                desk, "Draft report", draft, Controls.button("Issue it…", () -> report(file))));
  }

  void open(String caseId, Act.Issued report) {
    model.read(
        caseId,
        report,
        pdf ->
            ReportViewer.show(
                desk,
                "Report, version " + report.version(),
                pdf,
                Controls.button("Save a copy…", () -> copy(caseId, report))));
  }

  void custody(CaseFile file, Exhibit exhibit) {
    var entry = new SimpleStringProperty("");
    VBox body = Forms.dialogBody(Forms.stated("Their reference", exhibit.reference()));
    for (Action action : file.actions()) {
      if (action.act() instanceof Act.Handled handled && handled.exhibit() == exhibit.id()) {
        body.getChildren()
            .add(
                Forms.stated(
                    action.examiner() + ", " + Forms.time(action.made()), handled.entry()));
      }
    }
    body.getChildren()
        .addAll(
            Forms.first(
                Forms.input(
                    "custody", "Add an entry", "Who had it, and how it was passed on", entry)),
            new JobBar(model.working));
    desk.dialogs()
        .show(
            "Custody of exhibit " + exhibit.id(),
            body,
            Forms.cancel(desk),
            Forms.confirm(
                "Add it",
                model.working,
                () -> model.recordCustody(exhibit, entry.get(), desk.dialogs()::close)));
  }

  void copy(String caseId, Act.Issued report) {
    desk.choosers()
        .save("Save a copy", CasesModel.fileName(caseId, "report-" + report.version() + ".pdf"))
        .ifPresent(
            to ->
                model.copy(
                    report,
                    to,
                    () -> saved("A copy of version " + report.version(), to, report.sha256())));
  }

  void disclose(CaseFile file) {
    String caseId = file.details().caseId();
    var withModels = new SimpleBooleanProperty();
    VBox body =
        Forms.dialogBody(
            Controls.text(
                "The bundle holds the exhibits, every search with the images of everyone it listed, the notes, opinions and reports, and a hash of each. The rest of the gallery stays here."),
            new Notice(Notice.Tone.WARNING, String.join("\n", Disclosure.warnings(file))));
    if (Disclosure.needsModels(file)) {
      body.getChildren()
          .addAll(
              Controls.named(
                  "with-model",
                  Controls.check("Include the lab's own models and networks", withModels)),
              new Notice(
                  Notice.Tone.INFO,
                  withModels.map(
                      with ->
                          with
                              ? "The other side can replay the face scores. They also receive what was learned from the training faces, and any network whose licence you must heed."
                              : "Without them the other side can check the hashes, but cannot replay the face scores.")));
    }
    var encrypt = new SimpleBooleanProperty();
    body.getChildren()
        .add(
            Controls.named(
                "encrypt-bundle", Controls.check("Encrypt it with a passphrase", encrypt)));
    desk.dialogs()
        .show(
            "Write the disclosure bundle",
            body,
            Forms.cancel(desk),
            Forms.confirm(
                "Save the bundle…",
                model.working,
                () ->
                    PassphraseDialog.toProtectIf(
                        encrypt.get(),
                        desk,
                        passphrase -> disclose(caseId, withModels.get(), passphrase))));
  }

  private void disclose(String caseId, boolean withModels, @Nullable Passphrase passphrase) {
    desk.choosers()
        .save(
            "Save the bundle",
            CasesModel.fileName(
                caseId, passphrase == null ? "disclosure.zip" : "disclosure.zip.gpg"))
        .ifPresent(
            to -> {
              desk.dialogs().close();
              model.disclose(
                  caseId,
                  withModels,
                  passphrase,
                  to,
                  bundle ->
                      saved(
                          passphrase == null
                              ? "The bundle is written"
                              : "The bundle is written and encrypted",
                          to,
                          bundle.sha256(),
                          signature(bundle.signer()),
                          new Notice(Notice.Tone.WARNING, String.join("\n", bundle.warnings()))));
            });
  }

  void verifyBundle() {
    desk.choosers()
        .open(
            "Verify a bundle, report or backup",
            Choosers.Kind.of("Bundles, reports and backups", "zip", "gpg", "pdf"))
        .ifPresent(this::verify);
  }

  void verify(Path file) {
    PassphraseDialog.toOpenIfEncrypted(
        desk,
        file,
        passphrase ->
            model.verify(
                file,
                passphrase,
                verdict ->
                    new CheckDialog(desk, "The file", verdict, file.getFileName() + " is whole.")
                        .show()));
  }

  private static Node signature(@Nullable Signer signer) {
    return signer == null
        ? Controls.muted(Signer.statement(null) + " The Audit screen makes one.")
        : KeyDialog.signer("Signed by", signer);
  }

  private Button saving(String text, String suggestedName, Consumer<Path> write) {
    return Forms.confirm(
        text,
        model.working,
        () ->
            desk.choosers()
                .save(text.replace("…", ""), suggestedName)
                .ifPresent(
                    to -> {
                      desk.dialogs().close();
                      write.accept(to);
                    }));
  }

  private void saved(String title, Path file, String sha256, Node... more) {
    Forms.tell(
        desk,
        title,
        Stream.concat(
                Stream.of(
                    Forms.stated("Saved as", file.toString()),
                    Controls.field("SHA-256", Forms.hash(sha256))),
                Stream.of(more))
            .toArray(Node[]::new));
  }
}
