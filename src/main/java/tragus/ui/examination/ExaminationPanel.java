package tragus.ui.examination;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Examined;
import tragus.records.cases.Observation;
import tragus.records.cases.Opinion;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.ui.kit.Controls;
import tragus.ui.kit.ExaminerDialog;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.WindowContext;
import tragus.ui.markup.MarkList;
import tragus.ui.markup.Markup;
import tragus.ui.words.DisplayText;

/** For the side of the Compare screen: the checklist, the conclusion and the second examiner. */
public final class ExaminationPanel extends VBox {
  private final WindowContext desk;
  private final ExaminationModel model;
  private final ObjectProperty<@Nullable Markup> markup = new SimpleObjectProperty<>();

  public ExaminationPanel(Lab lab, WindowContext desk, Runnable locked) {
    this.desk = desk;
    model = new ExaminationModel(lab, desk, locked);
    getStyleClass().add("examination");
    Forms.dressed(this);
    Button lock =
        Controls.named("lock", Controls.primary("Lock the opinion…", Feather.LOCK, this::confirm));
    lock.setMaxWidth(Double.MAX_VALUE);
    lock.disableProperty().bind(model.job.busy());
    var writing =
        Bindings.createBooleanBinding(
            () -> model.state.get() instanceof ExaminationModel.State.Writing, model.state);
    Node footer =
        Controls.when(
            writing.or(model.job.problem().isNotEmpty()),
            Controls.styled(
                Controls.column(new JobBar(model.job), Controls.when(writing, lock)), "job-strip"));
    model.state.subscribe(
        state ->
            getChildren()
                .setAll(
                    Controls.growing(Controls.sidebar(sections(state).toArray(Node[]::new))),
                    footer));
  }

  public void show(CandidateList list, Candidate candidate) {
    model.show(list, candidate);
  }

  /** The marks of the opinion that is being written, or of a locked one that is being looked at. */
  public ReadOnlyObjectProperty<@Nullable Markup> markup() {
    return markup;
  }

  private List<Node> sections(ExaminationModel.State state) {
    markup.set(
        state instanceof ExaminationModel.State.Writing writing ? writing.draft().markup : null);
    return switch (state) {
      case ExaminationModel.State.Nothing _ -> List.of();
      case ExaminationModel.State.OutsideACase _ ->
          List.of(
              Controls.section(
                  "Examination",
                  Controls.muted(
                      "Opinions and mark-up belong to a case, and this is in none. Choose a case on the Probe screen, and search or compare again.")));
      case ExaminationModel.State.Writing writing -> OpinionForm.sections(writing);
      case ExaminationModel.State.AwaitingSecond _ ->
          List.of(
              Controls.section(
                  "The first opinion is locked",
                  Controls.text(
                      "It stays hidden until another examiner has given theirs. Until then the report is stamped UNVERIFIED."),
                  Controls.muted(
                      "Hand over before the second examiner sits down: this hides the name, rank, score, mark and note."),
                  Controls.named(
                      "second",
                      Controls.button(
                          "Hand over for a second opinion…",
                          Feather.USER_CHECK,
                          () -> {
                            if (!desk.isSignedIn()) {
                              desk.examiner().set("");
                            }
                            ExaminerDialog.show(desk, "Who gives the second opinion?", () -> {});
                          }))));
      case ExaminationModel.State.Complete complete -> complete(complete.examined());
    };
  }

  private List<Node> complete(Examined examined) {
    List<Node> sections = new ArrayList<>();
    sections.add(
        Controls.section(
            "Both opinions are locked",
            examined
                .resolution()
                .<Node>map(
                    resolved ->
                        Forms.stated(
                            "Resolved: " + resolved.conclusion().label(), resolved.reasons()))
                .orElseGet(
                    () ->
                        examined.disagreement()
                            ? new Notice(
                                Notice.Tone.WARNING,
                                "The examiners disagree. Both opinions stand, and both go in the report.",
                                Forms.small("resolve", "Resolve it…", () -> resolve(examined)))
                            : new Notice(Notice.Tone.INFO, "The two examiners agree."))));
    for (Opinion opinion : examined.opinions()) {
      Act.Opined given = opinion.given();
      VBox section =
          Controls.section(
              given.verification() ? "Second opinion" : "First opinion",
              Forms.stated(
                  opinion.examiner() + ", " + Forms.time(opinion.made()),
                  given.conclusion().label()),
              Forms.stated("Reasons", given.reasons()),
              Forms.stated("Justification of strong support", given.justification()));
      given.checklist().stream()
          .filter(Observation::saysAnything)
          .map(
              line ->
                  Controls.fact(
                      DisplayText.capitalised(Observation.label(line.component())), line.inWords()))
          .forEach(section.getChildren()::add);
      if (!given.marks().isEmpty()) {
        var marks = new Markup(given.marks(), true);
        markup.set(markup.get() == null ? marks : markup.get());
        section
            .getChildren()
            .addAll(
                Controls.when(
                    markup.isNotEqualTo(marks),
                    Forms.small(
                        "show-marks", "Show this examiner's marks", () -> markup.set(marks))),
                Controls.when(markup.isEqualTo(marks), new MarkList(marks, List.of())));
      }
      sections.add(section);
    }
    return sections;
  }

  private void resolve(Examined examined) {
    var conclusion = new SimpleObjectProperty<@Nullable Conclusion>();
    var reasons = new SimpleStringProperty("");
    Button record =
        Forms.confirm(
            "Record it",
            model.job,
            () -> {
              Conclusion chosen = conclusion.get();
              if (chosen == null) {
                model.job.problem().set("Choose what the lab reports.");
              } else {
                model.resolve(examined, chosen, reasons.get(), desk.dialogs()::close);
              }
            });
    desk.dialogs()
        .show(
            "Resolve the disagreement",
            Forms.dialogBody(
                Controls.text(
                    "Record what the lab reports. It can be no stronger than either examiner found, and both opinions stay."),
                OpinionForm.scale(conclusion),
                Forms.area("resolution", "How it was resolved, and by whom", 3, reasons),
                new JobBar(model.job)),
            Forms.cancel(desk),
            record);
  }

  private void confirm() {
    if (model.state.get() instanceof ExaminationModel.State.Writing writing) {
      DraftModel draft = writing.draft();
      Conclusion conclusion = draft.conclusion.get();
      model.job.problem().set(draft.lacking(writing.kinds()));
      if (conclusion == null || !draft.lacking(writing.kinds()).isEmpty()) {
        // The name is at the top of the form, and the conclusion with its reasons at the bottom.
        ((ScrollPane) getChildren().getFirst()).setVvalue(draft.examiner.get().isBlank() ? 0 : 1);
      } else {
        desk.dialogs()
            .show(
                "Lock this opinion?",
                Forms.dialogBody(
                    Forms.stated(draft.examiner.get(), conclusion.label()),
                    Controls.text(
                        "It cannot be changed afterwards."
                            + (writing.second()
                                ? ""
                                : " The window hides it, from you too, until a second examiner has given theirs."))),
                Forms.cancel(desk),
                Forms.confirm(
                    "Lock",
                    model.job,
                    () -> {
                      desk.dialogs().close();
                      model.give(draft);
                    }));
      }
    }
  }
}
