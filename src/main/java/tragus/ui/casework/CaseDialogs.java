package tragus.ui.casework;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import tragus.casework.disclosure.Disclosure;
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
                                report.sha256()))));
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
    desk.dialogs()
        .show(
            "Write the disclosure bundle",
            body,
            Forms.cancel(desk),
            saving(
                "Save the bundle…",
                CasesModel.fileName(caseId, "disclosure.zip"),
                to ->
                    model.disclose(
                        caseId,
                        withModels.get(),
                        to,
                        sha256 -> saved("The bundle is written", to, sha256))));
  }

  void verifyBundle() {
    desk.choosers()
        .open("Verify a bundle", Choosers.Kind.of("Disclosure bundles", "zip"))
        .ifPresent(this::verify);
  }

  void verify(Path bundle) {
    model.verify(
        bundle,
        verdict ->
            Forms.tell(
                desk,
                "The bundle",
                verdict,
                bundle.getFileName()
                    + " is as its hashes say. Hashes are not signatures: they do not say who made it."));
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

  private void saved(String title, Path file, String sha256) {
    Forms.tell(
        desk,
        title,
        Forms.stated("Saved as", file.toString()),
        Controls.field("SHA-256", Forms.hash(sha256)));
  }
}
