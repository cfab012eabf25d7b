package tragus.ui.evaluation;

import static tragus.ui.kit.Controls.choice;
import static tragus.ui.kit.Controls.field;
import static tragus.ui.kit.Controls.input;
import static tragus.ui.kit.Controls.named;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.evaluation.experiments.EarExperiment;
import tragus.evaluation.experiments.EarStudy;
import tragus.evaluation.experiments.FaceStudy;
import tragus.recognition.installed.Methods;
import tragus.records.people.Model;
import tragus.records.searches.ProbeKind;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Encodings;
import tragus.ui.words.DisplayText;

/** The choices for an evaluation: only those that its kind has. */
final class FormView extends VBox {
  private final ExperimentForm form;
  private final ModelsViewModel stored;
  private final Choosers choosers;
  private final VBox fields = new VBox(10);
  private final FlowPane ticks = new FlowPane(12, 7);

  FormView(ExperimentForm form, ModelsViewModel stored, Choosers choosers) {
    super(10);
    this.form = form;
    this.stored = stored;
    this.choosers = choosers;
    var explanation = Controls.muted("");
    explanation.textProperty().bind(form.kind.map(kind -> kind.explanation));
    getStyleClass().add("form");
    getChildren()
        .addAll(
            field(
                "What to measure",
                named("kind", choice(List.of(ExperimentKind.values()), k -> k.title, form.kind))),
            explanation,
            fields);
    // Later, so that several changes are seen together and no list is replaced while it is open.
    InvalidationListener rebuild = _ -> Platform.runLater(this::build);
    List.of(form.kind, form.modality, stored.models, stored.galleries)
        .forEach(o -> o.addListener(rebuild));
    form.methods.addListener((InvalidationListener) _ -> showTicks());
    build();
  }

  private void build() {
    ExperimentKind kind = form.kind.get();
    List<Node> nodes = new ArrayList<>(List.of(file(kind, "data", kind.data(), form.data)));
    if (!kind.layout().isEmpty()) {
      nodes.add(Controls.when(form.data.isNull(), Controls.muted(kind.layout())));
    }
    if (!kind.more().isEmpty()) {
      nodes.add(file(kind, "more", kind.more(), form.more));
    }
    if (kind != ExperimentKind.VECTORS) {
      nodes.add(Controls.when(form.data.isNotNull(), Encodings.field(form.encoding)));
    }
    Node seed = field("Seed", input("", form.seed));
    nodes.addAll(
        switch (kind) {
          case FACES ->
              List.of(
                  Fields.pair(probe(Fields.FACE_PROBES), Fields.preset(form.preset)),
                  methods(),
                  Fields.pair(field("Splits", named("splits", input("", form.splits))), seed),
                  Fields.pair(unenrolled(), column()),
                  Controls.check("Locate the eyes, ignoring given ones", form.locateEyes),
                  Fields.embedder(form.embedder, choosers));
          case EARS ->
              List.of(
                  Fields.pair(
                      field("Scans enrolled", input("", form.galleryScans)),
                      Fields.preset(form.preset)),
                  methods(),
                  Fields.pair(
                      field("Feature", choice(EarExperiment.features(), f -> f, form.feature)),
                      seed),
                  Fields.pair(unenrolled(), column()));
          case FACE_PAPER ->
              List.of(
                  studies(FaceStudy.values(), FaceStudy::title, form.faceStudies),
                  Fields.pair(probe(Fields.FACE_PROBES), Fields.preset(form.preset)),
                  Fields.pair(field("Splits", input("", form.splits)), seed),
                  column(),
                  Controls.check("Locate the eyes, ignoring given ones", form.locateEyes));
          case EAR_PAPER ->
              List.of(
                  studies(EarStudy.values(), EarStudy::title, form.earStudies),
                  Fields.pair(Fields.preset(form.preset), seed),
                  column());
          case VALIDATION -> validation();
          case VECTORS ->
              List.of(
                  Fields.pair(field("Scale", input("", form.scale)), Fields.preset(form.preset)),
                  methods());
          case SCORES -> List.of(column());
          case RATIOS -> List.<Node>of();
        });
    fields.getChildren().setAll(nodes);
  }

  private Node file(
      ExperimentKind kind, String id, String title, ObjectProperty<@Nullable Path> file) {
    Choosers.Kind tables = Choosers.Kind.of("Tables", "csv", "tsv", "txt", "xlsx");
    Choosers.Kind scores =
        id.equals("more") ? Choosers.Kind.of("Masks", "mask") : EvaluationViewModel.SCORE_FILES;
    return field(
        title,
        switch (kind) {
          case SCORES -> Fields.file(id, file, () -> choosers.open(title, scores));
          case VECTORS, RATIOS -> Fields.file(id, file, () -> choosers.open(title, tables));
          case FACES, EARS, FACE_PAPER, EAR_PAPER, VALIDATION ->
              Fields.listing(id, title, file, choosers);
        });
  }

  private List<Node> validation() {
    Modality probe = form.modality.get();
    List<Model> models =
        stored.models.stream()
            .map(ModelsViewModel.Listed::model)
            .filter(m -> m.probe() == probe)
            .toList();
    Node trained =
        optional(
            models.stream().map(Model::sha256).toList(),
            models.isEmpty() ? "None" : "The newest",
            hash ->
                models.stream()
                    .filter(m -> m.sha256().equals(hash))
                    .map(Model::name)
                    .findFirst()
                    .orElse(""),
            form.model);
    return List.of(
        Fields.pair(
            probe(List.of(Modality.values())),
            Methods.matchers(probe).takesModels()
                ? field("Model", trained)
                : Fields.preset(form.preset)),
        Controls.when(
            form.modality.isEqualTo(Modality.SKETCH),
            field(
                "The sketches are",
                choice(ProbeKind.ofModality(Modality.SKETCH), ProbeKind::label, form.sketches))),
        Controls.when(
            form.modality.map(kind -> Methods.matchers(kind).hasSides()),
            Controls.check("Also compare with the other ear", form.anySide)),
        field(
            "Gallery",
            named(
                "gallery",
                optional(stored.galleries, "Only the test people", g -> g, form.gallery))),
        methods(),
        Fields.pair(
            field(
                "False alerts allowed",
                choice(List.of(0.01, 0.02, 0.05, 0.1), FormView::percent, form.alertRate)),
            column()));
  }

  private static Node optional(
      List<String> items, String none, Function<String, String> label, StringProperty chosen) {
    if (!items.contains(chosen.get())) {
      chosen.set("");
    }
    return choice(
        Stream.concat(Stream.of(""), items.stream()).toList(),
        item -> item.isEmpty() ? none : label.apply(item),
        chosen);
  }

  private Node probe(List<Modality> choices) {
    return field("Probes", named("modality", choice(choices, DisplayText::of, form.modality)));
  }

  private Node unenrolled() {
    return field(
        "Left unenrolled",
        choice(
            List.of(0.0, 0.2, 0.3, 0.5),
            share -> share == 0 ? "Nobody" : percent(share),
            form.unenrolled));
  }

  private Node column() {
    return field("Break down by", input("A column", form.column));
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  private static <S> Node studies(
      S[] all, Function<S, String> title, ObjectProperty<List<S>> chosen) {
    List<List<S>> choices =
        Stream.concat(Stream.of(List.of(all)), Arrays.stream(all).map(List::of)).toList();
    return field(
        "Study",
        choice(choices, some -> some.size() > 1 ? "All" : title.apply(some.getFirst()), chosen));
  }

  private Node methods() {
    ticks.getChildren().clear();
    for (String method : form.methodChoices) {
      var box = new CheckBox(method);
      box.setOnAction(_ -> form.tick(method, box.isSelected()));
      ticks.getChildren().add(box);
    }
    showTicks();
    return field(
        form.kind.get() == ExperimentKind.VALIDATION
            ? "Method (the usual one, if none is ticked)"
            : "Methods (the best, if none is ticked)",
        ticks);
  }

  private void showTicks() {
    for (Node node : ticks.getChildren()) {
      if (node instanceof CheckBox box) {
        box.setSelected(form.methods.contains(box.getText()));
      }
    }
  }
}
