package tragus.ui.evaluation;

import static tragus.ui.kit.Controls.field;
import static tragus.ui.kit.Controls.growing;
import static tragus.ui.kit.Controls.named;
import static tragus.ui.kit.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.evaluation.metrics.Unit;
import tragus.evaluation.validation.Validation;
import tragus.records.people.Gallery;
import tragus.records.people.Model;
import tragus.report.chart.Chart;
import tragus.report.chart.Series;
import tragus.ui.evaluation.ModelsViewModel.Listed;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Encodings;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** The training form beside the stored models and validations. */
final class ModelsView extends BorderPane {
  private final ModelsViewModel model;
  private final WindowContext desk;

  /** Validating is given the selected model, or null if there is none. */
  ModelsView(ModelsViewModel model, WindowContext desk, Consumer<@Nullable Model> validate) {
    this.model = model;
    this.desk = desk;
    TableView<Listed> models = named("models", models());
    TableView<Validation> validations = validations();
    // Until the workspace has been read, "nothing yet" may be untrue.
    List.of(models, validations)
        .forEach(
            table ->
                table
                    .getPlaceholder()
                    .opacityProperty()
                    .bind(model.reading.busy().map(busy -> busy ? 0 : 1)));
    var selection = validations.getSelectionModel();
    Button details =
        styled(
            Controls.button("Details…", () -> showDetails(selection.getSelectedItem())),
            Styles.SMALL);
    details.disableProperty().bind(selection.selectedItemProperty().isNull());
    Runnable validateSelected =
        () -> {
          Listed selected = models.getSelectionModel().getSelectedItem();
          validate.accept(selected == null ? null : selected.model());
        };
    VBox lists =
        styled(
            Controls.column(
                new JobBar(model.reading),
                Controls.heading("Face models"),
                growing(models),
                Controls.row(
                    Controls.heading("Validations"),
                    Controls.spacer(),
                    details,
                    styled(
                        Controls.button("Validate…", Feather.CHECK_CIRCLE, validateSelected),
                        Styles.SMALL)),
                growing(named("validations", validations))),
            "padded");
    setCenter(lists);
    setLeft(trainingForm());
  }

  private Node trainingForm() {
    Choosers choosers = desk.choosers();
    Button train = named("train", Controls.primary("Train", Feather.PLAY, model::train));
    train.setMaxWidth(Double.MAX_VALUE);
    train.disableProperty().bind(model.training.busy());
    var rejected =
        new Notice(
            Notice.Tone.WARNING,
            Bindings.createStringBinding(
                () ->
                    model.rejected.isEmpty()
                        ? ""
                        : DisplayText.count(model.rejected.size(), "file", "files")
                            + " could not be used.",
                model.rejected),
            styled(
                Controls.button(
                    "Show", () -> dialog("Could not be used", Fields.rejections(model.rejected))),
                Styles.SMALL));
    return Fields.side(
        styled(
            new VBox(
                10,
                Controls.heading("Train a face model"),
                Controls.muted(
                    "Give a photo and a probe image of each person. A model carries over badly to"
                        + " another drawing style or camera, so train on the lab's own. Ears need no model."),
                field("Pairs", Fields.listing("pairs", "Choose the pairs", model.pairs, choosers)),
                Controls.when(model.pairs.isNotNull(), Encodings.field(model.encoding)),
                Controls.muted(ExperimentKind.FACES.layout()),
                Fields.pair(
                    field(
                        "Probes",
                        Controls.choice(Fields.FACE_PROBES, DisplayText::of, model.probe)),
                    Fields.preset(model.preset)),
                field("Name (optional)", named("model-name", Controls.input("", model.name))),
                Fields.embedder(model.embedder, choosers)),
            "form"),
        new Notice(Notice.Tone.SUCCESS, model.trained),
        rejected,
        new JobBar(model.training),
        train);
  }

  private TableView<Listed> models() {
    return Tables.of(
        model.models,
        "No model yet. A large gallery trains its own at its first search. One trained on real pairs is better.",
        List.of(
            Tables.column("Name", 130, row -> row.model().name()),
            Tables.column("Probes", 100, row -> DisplayText.of(row.model().probe())),
            Tables.column("Preset", 65, row -> row.model().preset().spelling()),
            Tables.column("Methods", 125, row -> String.join(", ", row.model().methods())),
            Tables.column("Learned from", 170, row -> row.model().learnedFrom()),
            Tables.column("Trained", 140, row -> DisplayText.time(row.model().made().toInstant())),
            Tables.nodes("Status", 290, ModelsView::badges)));
  }

  private static Node badges(Listed row) {
    HBox badges = Controls.row();
    badges.setSpacing(4);
    if (row.holdsErased()) {
      badges.getChildren().add(Controls.badge("Holds an erased person", Styles.DANGER));
    }
    badges
        .getChildren()
        .add(
            row.validated()
                ? Controls.badge("Validated", Styles.SUCCESS)
                : Controls.badge("Not validated", Styles.WARNING));
    if (row.model().selfTrained()) {
      badges.getChildren().add(Controls.badge("Self-trained", Styles.ACCENT));
    }
    if (row.isDefault()) {
      badges.getChildren().add(Controls.badge("Default", Styles.ACCENT));
    }
    if (row.model().synthetic()) {
      badges.getChildren().add(Controls.synthetic());
    }
    return badges;
  }

  private TableView<Validation> validations() {
    TableView<Validation> table =
        Tables.of(
            model.validations,
            "Nothing is validated, so searches cannot state their error rates. Choose Validate.",
            List.of(
                Tables.column("Model or gallery", 170, ModelsView::subject),
                Tables.column("Probes", 100, v -> DisplayText.of(v.method().modality())),
                Tables.column("People", 65, v -> DisplayText.number(v.people())),
                Tables.column("Rank 1", 70, v -> Unit.RATE.format(v.first().rate())),
                Tables.column("Top 50", 70, v -> Unit.RATE.format(v.listed().rate())),
                Tables.column("Threshold", 85, v -> Unit.NUMBER.format(v.threshold().score())),
                Tables.column(
                    "False alerts", 90, v -> Unit.RATE.format(v.threshold().alerts().rate())),
                Tables.column("Made", 150, v -> DisplayText.time(v.made().toInstant())),
                Tables.nodes(
                    "Data", 125, v -> v.synthetic() ? Controls.synthetic() : new Label(v.data()))));
    table.setOnMouseClicked(
        click -> {
          if (click.getClickCount() == 2) {
            showDetails(table.getSelectionModel().getSelectedItem());
          }
        });
    return table;
  }

  private static String subject(Validation validation) {
    String trained = validation.method().modelName();
    Gallery gallery = validation.gallery();
    return (trained != null || gallery == null ? trained : gallery.name())
        + ", "
        + validation.method().name();
  }

  private void showDetails(@Nullable Validation validation) {
    if (validation == null) {
      return;
    }
    ObjectProperty<@Nullable Chart> cmc =
        new SimpleObjectProperty<>(
            Chart.cmc(List.of(new Series(validation.method().description(), validation.cmc()))));
    var chart = new ChartView(cmc, desk.layout().dark());
    chart.setPrefHeight(260);
    dialog(
        "Validation of " + subject(validation),
        Controls.column(Fields.facts(validation.facts()), chart));
  }

  private void dialog(String title, Region content) {
    content.setPrefWidth(680);
    desk.dialogs().show(title, content, Controls.button("Close", desk.dialogs()::close));
  }
}
