package tragus.ui.probe;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.lab.Lab;
import tragus.records.cases.Exhibit;
import tragus.records.people.GallerySummary;
import tragus.ui.cards.PersonPicker;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.LandmarkTool;
import tragus.ui.landmarks.PlacementPanel;

/** Asks what to compare the probe with, one to one. */
final class PairDialog {
  private PairDialog() {}

  static void show(Lab lab, WindowContext desk, PairModel model) {
    var kinds =
        Controls.segments(
            List.of(false, true),
            person ->
                person
                    ? "An enrolled person"
                    : model.isInCase() ? "Another exhibit" : "Another file",
            model.enrolled);
    VBox body =
        Forms.dressed(
            Controls.column(
                Controls.named("pair-kind", kinds),
                Controls.growing(Controls.when(model.enrolled.not(), file(desk, model))),
                Controls.growing(Controls.when(model.enrolled, person(lab, desk, model))),
                new JobBar(model.job)));
    body.setPrefSize(620, 480);
    desk.dialogs()
        .show(
            "Compare one to one with",
            body,
            Forms.cancel(desk),
            Forms.confirm(
                "Compare",
                model.job,
                () ->
                    model.compare(
                        pair -> {
                          desk.dialogs().close();
                          desk.open(pair);
                        })));
  }

  private static Node file(WindowContext desk, PairModel model) {
    var exhibit = new SimpleObjectProperty<@Nullable Exhibit>();
    exhibit.subscribe(chosen -> Optional.ofNullable(chosen).ifPresent(model::choose));
    var exhibits =
        Controls.named(
            "other-exhibit",
            Controls.<@Nullable Exhibit>choice(
                List.of(),
                one ->
                    one == null
                        ? ""
                        : one.id() + " · " + one.kind().label() + " · " + one.fileName(),
                exhibit));
    model.exhibits.subscribe(() -> exhibits.getItems().setAll(model.exhibits));
    exhibits.getItems().setAll(model.exhibits);
    exhibits.setPromptText("Choose an exhibit that has been assessed");
    Node choice =
        model.isInCase()
            ? exhibits
            : Forms.small(
                "other-file",
                "Choose a file…",
                () ->
                    desk.choosers()
                        .open("Compare with", Choosers.Kind.PROBE)
                        .ifPresent(model::choose));
    var panel = new PlacementPanel(model.placement);
    panel.setMinWidth(240);
    panel.setMaxWidth(240);
    return Controls.column(
        choice,
        Controls.growing(
            new HBox(
                10,
                Controls.growing(
                    Controls.named(
                        "other", LandmarkTool.viewer(desk, "The other", model.placement, _ -> {}))),
                Controls.when(model.placement.depicted().isNotNull(), panel))));
  }

  private static Node person(Lab lab, WindowContext desk, PairModel model) {
    return Controls.column(
        Controls.field("Gallery", model.gallery.box(GallerySummary::name)),
        Controls.growing(
            new PersonPicker(
                lab,
                desk.tasks(),
                Values.part(model.gallery.chosen(), GallerySummary::name, ""),
                model.person)));
  }
}
