package tragus.ui.examination;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Observation;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.words.DisplayText;

/** The checklist and the scale of conclusions, for one draft. */
final class OpinionForm {
  private static final List<Observation.Finding> SEEN =
      List.of(
          Observation.Finding.SIMILAR,
          Observation.Finding.DIFFERENT,
          Observation.Finding.NOT_VISIBLE);

  private OpinionForm() {}

  static List<Node> sections(OpinionDraft draft, boolean second) {
    var checklist = new VBox(4);
    draft.lines.forEach(line -> checklist.getChildren().add(line(line)));
    return List.of(
        Controls.section(
            second ? "Second opinion" : "First opinion",
            Forms.input(
                "examiner",
                second ? "Examiner, other than the first" : "Examiner",
                "Your name",
                draft.examiner)),
        Controls.section(
            "Checklist",
            checklist,
            Controls.muted("A line left blank is \"not assessed\". The lines are never added up.")),
        Controls.section(
            "Conclusion",
            scale(draft.conclusion),
            Controls.field(
                "Reasons",
                Forms.area("reasons", "What the conclusion rests on", 4, draft.reasons))));
  }

  private static Node line(OpinionDraft.Line line) {
    String id = line.component().replace(' ', '-');
    HBox findings = Controls.styled(new HBox(), "segments", "tiny");
    List<String> pills = List.of(Styles.LEFT_PILL, Styles.CENTER_PILL, Styles.RIGHT_PILL);
    for (Observation.Finding finding : SEEN) {
      var button =
          Controls.styled(
              new ToggleButton(DisplayText.capitalised(finding.label())),
              pills.get(SEEN.indexOf(finding)));
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setAccessibleText(line.component() + ": " + finding.label());
      button.setOnAction(
          _ ->
              line.finding().set(button.isSelected() ? finding : Observation.Finding.NOT_ASSESSED));
      line.finding().subscribe(now -> button.setSelected(now == finding));
      findings.getChildren().add(Controls.named(id + "-" + finding.spelling(), button));
    }
    var note =
        Controls.styled(
            Controls.named(
                id + "-note", Controls.input("Note on " + line.component(), line.note())),
            "tiny");
    return new VBox(
        3,
        Controls.row(
            Controls.styled(new Label(DisplayText.capitalised(line.component())), "hint"),
            Controls.spacer(),
            findings),
        Controls.when(
            line.finding()
                .isNotEqualTo(Observation.Finding.NOT_ASSESSED)
                .or(line.note().isNotEmpty()),
            note));
  }

  private static Node scale(ObjectProperty<@Nullable Conclusion> chosen) {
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
