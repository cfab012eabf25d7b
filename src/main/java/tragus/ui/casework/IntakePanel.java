package tragus.ui.casework;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Suitability;
import tragus.ui.examination.AnalysisDialog;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** For the side of the Probe screen: which case this is, and whether the probe is fit to use. */
public final class IntakePanel extends VBox {
  private static final List<Suitability> DECISIONS =
      List.of(Suitability.SUITABLE, Suitability.LIMITED, Suitability.UNSUITABLE);

  private final Lab lab;
  private final WindowContext desk;
  private final IntakeModel model;

  public IntakePanel(Lab lab, WindowContext desk, IntakeModel model) {
    super(8);
    this.lab = lab;
    this.desk = desk;
    this.model = model;
    getStyleClass().add("section");
    var cases =
        Controls.named(
            "case",
            Controls.choice(model.caseIds, id -> id.isEmpty() ? "No case" : id, desk.caseId()));
    cases.setPrefWidth(1);
    var recorded = Controls.column();
    model.received.subscribe(
        received ->
            recorded.getChildren().setAll(received == null ? List.of() : describe(received)));
    Label heading = Controls.heading("Case");
    heading.setMinWidth(USE_PREF_SIZE);
    getChildren()
        .addAll(
            Controls.row(
                heading,
                Controls.growing(cases),
                Controls.named(
                    "new-case",
                    Controls.iconButton(
                        "Open a new case",
                        Feather.PLUS,
                        () -> NewCaseDialog.show(lab, desk, () -> {})))),
            Controls.when(model.received.isNotNull(), recorded),
            Controls.when(model.deciding, decision()),
            new JobBar(model.job));
    Forms.dressed(this);
    model.refresh();
  }

  private List<Node> describe(IntakeModel.Received received) {
    Exhibit exhibit = received.exhibit();
    List<Node> lines = new ArrayList<>();
    lines.add(
        Controls.row(
            Controls.text("Exhibit " + exhibit.id() + " · " + exhibit.kind().label()),
            Controls.spacer(),
            Controls.named(
                "correct-kind",
                Controls.iconButton(
                    "Correct what it is", Feather.EDIT_2, () -> correctKind(exhibit)))));
    lines.add(
        Controls.when(
            model.deciding.not(),
            Controls.row(
                Forms.badge(received.assessed().suitability()),
                Controls.spacer(),
                Forms.small("reassess", "Assess again", () -> model.deciding.set(true)))));
    if (!received.assessed().reason().isEmpty()) {
      lines.add(Controls.muted(received.assessed().reason()));
    }
    lines.add(
        Controls.when(
            model.deciding.not(),
            Controls.row(
                Controls.muted(
                    received.analysed()
                        ? "Its features are on record."
                        : "Describe it before any candidate shows."),
                Controls.spacer(),
                Forms.small(
                    "analyse",
                    "Analyse…",
                    () ->
                        AnalysisDialog.show(
                            lab,
                            desk,
                            exhibit,
                            Objects.requireNonNull(model.probe.get()),
                            model::startAfresh)))));
    return lines;
  }

  private void correctKind(Exhibit exhibit) {
    var kind = new SimpleObjectProperty<>(exhibit.kind());
    var why = new SimpleStringProperty("");
    desk.dialogs()
        .show(
            "Correct what exhibit " + exhibit.id() + " is",
            Forms.dialogBody(
                Controls.field(
                    "It is",
                    Controls.named(
                        "corrected-kind",
                        Controls.choice(List.of(ProbeKind.values()), ProbeKind::label, kind))),
                Forms.input(
                    "correction-reason", "Reason, for the report", "Such as a slip at intake", why),
                new JobBar(model.job)),
            Forms.cancel(desk),
            Forms.confirm(
                "Correct it",
                model.job,
                () -> model.correctKind(exhibit, kind.get(), why.get(), desk.dialogs()::close)));
  }

  private Node decision() {
    Button record = Forms.small("record", "Record the decision", model::record);
    record.disableProperty().bind(model.job.busy());
    return Controls.column(
        Controls.when(model.received.isNull(), model.form.view()),
        Controls.field(
            "Is it fit to use?",
            Controls.styled(
                Controls.segments(
                    DECISIONS, one -> DisplayText.capitalised(one.label()), model.suitability),
                "compact")),
        Controls.named("reason", Controls.input("Why", model.reason)),
        Controls.row(
            record,
            Controls.when(
                model
                    .received
                    .map(
                        one ->
                            one != null && one.assessed().suitability() != Suitability.NOT_ASSESSED)
                    .orElse(false),
                Forms.small("keep-decision", "Cancel", () -> model.deciding.set(false)))));
  }
}
