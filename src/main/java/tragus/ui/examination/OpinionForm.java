package tragus.ui.examination;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.records.cases.Conclusion;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.markup.MarkList;

/** The checklist and the scale of conclusions, for one draft. */
final class OpinionForm {
  private OpinionForm() {}

  static List<Node> sections(ExaminationModel.State.Writing writing) {
    DraftModel draft = writing.draft();
    boolean second = writing.second();
    var unjustified =
        Bindings.createStringBinding(
            () -> draft.draft().needsJustifying(writing.kinds()),
            Stream.<Observable>concat(
                    Stream.of(draft.conclusion),
                    draft.lines.values().stream().map(DraftModel.Line::finding))
                .toArray(Observable[]::new));
    return List.of(
        Controls.section(
            second ? "Second opinion" : "First opinion",
            Forms.input(
                "examiner",
                second ? "Examiner, other than the first" : "Examiner",
                "Your name",
                draft.examiner),
            new JobBar(draft.saving)),
        Controls.section("Mark-up", new MarkList(draft.markup, draft.checklist.lines())),
        Controls.section(
            "Checklist",
            ChecklistForm.ofComparison(draft, writing.analysis()),
            Controls.muted("A line left blank is \"not assessed\". The lines are never added up.")),
        Controls.section(
            "Conclusion",
            scale(draft.conclusion),
            Controls.field(
                "Reasons", Forms.area("reasons", "What the conclusion rests on", 4, draft.reasons)),
            Controls.when(
                unjustified.isNotEmpty().or(draft.justification.isNotEmpty()),
                Controls.column(
                    new Notice(Notice.Tone.WARNING, unjustified),
                    Forms.area(
                        "justification",
                        "Why such support is warranted here. The report prints this.",
                        3,
                        draft.justification)))));
  }

  static Node scale(ObjectProperty<@Nullable Conclusion> chosen) {
    var group = new ToggleGroup();
    var scale = new VBox(7);
    for (Conclusion conclusion : Conclusion.values()) {
      var button = Controls.styled(new RadioButton(conclusion.label()), "hint");
      button.setWrapText(true);
      button.setToggleGroup(group);
      button.setSelected(chosen.get() == conclusion);
      button
          .selectedProperty()
          .subscribe(
              selected -> {
                if (selected) {
                  chosen.set(conclusion);
                }
              });
      scale.getChildren().add(Controls.named(conclusion.spelling(), button));
    }
    return scale;
  }
}
