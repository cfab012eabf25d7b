package tragus.ui.examination;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.records.cases.Observation;
import tragus.records.cases.Observation.Finding;
import tragus.ui.kit.Controls;
import tragus.ui.words.DisplayText;

/** A checklist whose lines open into the parts of their feature. */
final class ChecklistForm {
  private final DraftModel draft;
  private final List<Finding> offered;
  private final Map<String, String> analysed;

  private ChecklistForm(DraftModel draft, List<Finding> offered, List<Observation> analysis) {
    this.draft = draft;
    this.offered = offered;
    analysed =
        analysis.stream().collect(Collectors.toMap(Observation::component, Observation::inWords));
  }

  /** What was seen in the probe beforehand stands under each line. */
  static Node ofComparison(DraftModel draft, List<Observation> analysis) {
    return new ChecklistForm(
            draft, List.of(Finding.SIMILAR, Finding.DIFFERENT, Finding.NOT_VISIBLE), analysis)
        .view();
  }

  static Node ofAnalysis(DraftModel draft) {
    return new ChecklistForm(draft, List.of(Finding.VISIBLE, Finding.NOT_VISIBLE), List.of())
        .view();
  }

  private Node view() {
    var all = new VBox(4);
    draft.checklist.features().forEach(feature -> all.getChildren().add(feature(feature)));
    return all;
  }

  private Node feature(String feature) {
    List<DraftModel.Line> parts =
        draft.lines.values().stream()
            .filter(line -> line.component().startsWith(feature + "/"))
            .toList();
    var name =
        Controls.named(
            id(feature) + "-parts",
            Controls.styled(new ToggleButton(DisplayText.capitalised(feature)), "feature"));
    name.getStyleClass().remove("toggle-button");
    name.setDisable(parts.isEmpty());
    var opened = new VBox(4);
    name.selectedProperty()
        .subscribe(
            open -> {
              name.setGraphic(new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
              opened
                  .getChildren()
                  .setAll(
                      !open
                          ? List.of()
                          : parts.stream()
                              .map(
                                  part ->
                                      line(
                                          Controls.styled(
                                              Controls.text(
                                                  DisplayText.capitalised(
                                                      part.component()
                                                          .substring(feature.length() + 1))),
                                              "hint",
                                              "part"),
                                          part))
                              .toList());
            });
    name.setSelected(
        parts.stream()
            .anyMatch(
                part ->
                    part.observation().saysAnything() || analysed.containsKey(part.component())));
    return new VBox(
        4,
        line(name, Objects.requireNonNull(draft.lines.get(feature))),
        Controls.when(name.selectedProperty(), opened));
  }

  private Node line(Node name, DraftModel.Line line) {
    String id = id(line.component());
    HBox findings = Controls.styled(new HBox(), "segments", "tiny");
    for (Finding finding : offered) {
      var button =
          Controls.styled(
              new ToggleButton(DisplayText.capitalised(finding.label())),
              finding == offered.getFirst()
                  ? Styles.LEFT_PILL
                  : finding == offered.getLast() ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setAccessibleText(Observation.label(line.component()) + ": " + finding.label());
      button.setOnAction(
          _ -> line.finding().set(button.isSelected() ? finding : Finding.NOT_ASSESSED));
      line.finding().subscribe(now -> button.setSelected(now == finding));
      findings.getChildren().add(Controls.named(id + "-" + finding.spelling(), button));
    }
    HBox note =
        Controls.row(
            Controls.growing(
                Controls.styled(
                    Controls.named(
                        id + "-note",
                        Controls.input(
                            "Note on " + Observation.label(line.component()), line.note())),
                    "tiny")));
    if (offered.contains(Finding.SIMILAR)) {
      note.getChildren()
          .add(
              Controls.named(
                  id + "-mark",
                  Controls.iconButton(
                      "Mark it on the pictures",
                      Feather.CROSSHAIR,
                      () -> draft.markup.markUp(line.component()))));
    }
    var rows = new VBox(3, Controls.row(name, Controls.spacer(), findings));
    if (analysed.containsKey(line.component())) {
      rows.getChildren()
          .add(
              Controls.styled(
                  Controls.muted("In the analysis: " + analysed.get(line.component())), "part"));
    }
    rows.getChildren()
        .add(
            Controls.when(
                line.finding().isNotEqualTo(Finding.NOT_ASSESSED).or(line.note().isNotEmpty()),
                note));
    return rows;
  }

  private static String id(String component) {
    return component.replaceAll("[ /]", "-");
  }
}
