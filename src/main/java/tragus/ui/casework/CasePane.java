package tragus.ui.casework;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Case;
import tragus.records.cases.CaseFile;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.WindowContext;
import tragus.ui.shared.TeamDialog;

/** One case: its exhibits and searches, with its particulars, notes and exports beside them. */
final class CasePane extends BorderPane {
  private final Lab lab;
  private final WindowContext desk;
  private final CasesModel model;
  private final CaseDialogs dialogs;
  private final CaseTables tables;
  private final VBox particulars = Controls.column();
  private final VBox notes = Controls.column();
  private final VBox exports = Controls.column();

  CasePane(Lab lab, WindowContext desk, CasesModel model, CaseDialogs dialogs) {
    this.lab = lab;
    this.desk = desk;
    this.model = model;
    this.dialogs = dialogs;
    tables = new CaseTables(lab, desk, model, dialogs);
    Button receive =
        Forms.small(
            "add-exhibit",
            "Add exhibits…",
            () -> withCase(file -> dialogs.chooseExhibits(file.details().caseId())));
    Button addNote =
        Forms.small(
            "add-note",
            "Add the note",
            () -> withCase(file -> model.addNote(file.details().caseId())));
    addNote.disableProperty().bind(model.note.isEmpty().or(model.working.busy()));
    setCenter(
        Controls.padded(
            Controls.column(
                Controls.row(Controls.heading("Exhibits"), Controls.spacer(), receive),
                Controls.growing(tables.exhibits()),
                Controls.styled(Controls.heading("Searches and comparisons"), "apart"),
                Controls.growing(tables.searches()))));
    setRight(
        Controls.styled(
            Controls.sidebar(
                Controls.section("Particulars", particulars),
                Controls.section(
                    "Notes",
                    notes,
                    Forms.area("note", "A note cannot be changed once it is added.", 2, model.note),
                    addNote),
                Controls.section("Issued", exports)),
            "at-right"));
    model.file.subscribe(_ -> withCase(this::show));
    desk.caseId().subscribe((_, _) -> withCase(this::show));
    desk.examiner().subscribe((_, _) -> withCase(this::show));
  }

  private void withCase(Consumer<CaseFile> action) {
    Optional.ofNullable(model.file.get()).ifPresent(action);
  }

  private void show(CaseFile file) {
    Case details = file.details();
    setTop(header(file));
    tables.show(file);
    particulars
        .getChildren()
        .setAll(
            Forms.stated("Examiner", details.examiner()),
            Forms.stated("Requested by", details.requester()),
            Forms.stated("Offence", details.offence()),
            Forms.stated("Date of the offence", Objects.toString(details.offenceDate(), "")),
            Forms.stated("Authority", details.authority()),
            Forms.stated("Opened", Forms.time(details.opened())));
    if (lab.isShared()) {
      particulars
          .getChildren()
          .add(Forms.small("team", "Who may see it…", () -> TeamDialog.show(lab, desk, details)));
    }
    boolean second = file.awaitsSecondFrom(lab.actor());
    notes
        .getChildren()
        .setAll(
            second
                ? List.of(
                    Controls.muted(
                        "An opinion awaits a second examiner, so notes are hidden from all but the first."))
                : List.of());
    exports.getChildren().clear();
    for (Action action : file.actions()) {
      String when = Forms.time(action.made());
      switch (action.act()) {
        case Act.Noted note when !second ->
            notes.getChildren().add(Forms.stated(action.examiner() + ", " + when, note.text()));
        case Act.Issued report ->
            exports
                .getChildren()
                .addFirst(
                    Controls.row(
                        Controls.growing(
                            Forms.stated(
                                action.examiner() + ", " + when,
                                "Report, version " + report.version())),
                        Forms.small(
                            "open-report-" + report.version(),
                            "Open",
                            () -> dialogs.open(details.caseId(), report)),
                        Controls.iconButton(
                            "Save a copy",
                            Feather.DOWNLOAD,
                            () -> dialogs.copy(details.caseId(), report))));
        case Act.Disclosed bundle ->
            exports
                .getChildren()
                .addFirst(
                    Forms.stated(
                        action.examiner() + ", " + when,
                        "Disclosure bundle"
                            + (bundle.withModels() ? ", with its face model" : "")));
        default -> {}
      }
    }
    if (exports.getChildren().isEmpty()) {
      exports.getChildren().add(Controls.muted("No report or bundle yet."));
    }
  }

  private Node header(CaseFile file) {
    String caseId = file.details().caseId();
    HBox header = Controls.styled(Controls.row(Controls.title(caseId)), "page-bar");
    if (file.synthetic()) {
      header.getChildren().add(Controls.synthetic());
    }
    header
        .getChildren()
        .addAll(
            caseId.equals(desk.caseId().get())
                ? Controls.badge("New searches go here", Styles.ACCENT)
                : Forms.small("work-here", "Work in this case", () -> desk.caseId().set(caseId)),
            Controls.spacer(),
            idle(
                Controls.named(
                    "disclose",
                    Controls.button("Disclose…", Feather.PACKAGE, () -> dialogs.disclose(file)))),
            idle(
                Controls.named(
                    "preview",
                    Controls.button("Preview", Feather.EYE, () -> dialogs.preview(file)))),
            idle(
                Controls.named(
                    "report",
                    Controls.primary(
                        "Issue the report…", Feather.FILE_TEXT, () -> dialogs.report(file)))));
    return header;
  }

  private Button idle(Button button) {
    button.disableProperty().bind(model.working.busy());
    return button;
  }
}
