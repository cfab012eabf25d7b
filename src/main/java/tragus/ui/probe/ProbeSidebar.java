package tragus.ui.probe;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.installed.Methods;
import tragus.records.people.Model;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Step;
import tragus.ui.casework.IntakePanel;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Place;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.PlacementPanel;
import tragus.ui.preparation.PreparationDialog;
import tragus.ui.words.DisplayText;

/** The steps from a file to a search, top to bottom, with the Search button always in view. */
final class ProbeSidebar extends VBox {
  private final ProbeModel model;
  private final WindowContext desk;

  ProbeSidebar(ProbeModel model, WindowContext desk) {
    this.model = model;
    this.desk = desk;
    Button search =
        Controls.named("search", Controls.primary("Search", Feather.SEARCH, model::search));
    search.setMaxWidth(Double.MAX_VALUE);
    search.disableProperty().bind(model.searching.busy());
    var blind = Controls.check("Review blind", model.blind);
    Controls.hinted(
        blind, "Hide names and scores, and shuffle the list, until your decisions are saved");
    getStyleClass().add("side");
    getChildren()
        .addAll(
            Controls.growing(
                Controls.sidebar(
                    files(),
                    new IntakePanel(model.lab, desk, model.intake),
                    landmarks(),
                    choices())),
            Controls.styled(
                Controls.column(
                    new JobBar(model.searching),
                    Controls.row(
                        blind,
                        Controls.spacer(),
                        Controls.hinted(
                            Forms.small("one-to-one", "One to one…", model::compare),
                            "Compare it with one file, exhibit or enrolled person, with no search")),
                    search),
                "footer"));
  }

  private Node files() {
    var list = new VBox(2);
    Runnable fill = () -> list.getChildren().setAll(model.files.stream().map(this::file).toList());
    model.files.subscribe(fill);
    model.current.subscribe(_ -> fill.run());
    Button add =
        Controls.iconButton(
            "Add another capture of the same person, to search them as one",
            Feather.PLUS,
            () -> model.add(desk.choosers().openMany("Add to this probe", Choosers.Kind.PROBE)));
    return Controls.styled(
        Controls.column(
            Controls.row(
                Controls.heading("Files"), Controls.spacer(), Controls.named("add-file", add)),
            list,
            Controls.when(
                Bindings.size(model.files).greaterThan(1),
                Controls.muted("These are searched as one, so they must show the same person.")),
            new Notice(Notice.Tone.INFO, model.opening.map(ProbeSidebar::notes).orElse("")),
            Controls.when(
                model
                    .opening
                    .map(
                        opening ->
                            opening instanceof Opening.Opened opened && opened.remedy() != null)
                    .orElse(false),
                Forms.small("mend", "Add that step", model::mend)),
            preparation()),
        "section");
  }

  private Node preparation() {
    Button prepare =
        Controls.button(
            "Prepare…",
            Feather.SLIDERS,
            () -> {
              ProbeFile file = model.current.get();
              if (file != null) {
                PreparationDialog.show(desk, file.placed(), file::read);
              }
            });
    Controls.hinted(
        prepare, "Crop, rotate, adjust levels, invert or mirror. The original is never changed");
    Button video =
        Forms.small(
            "video",
            "Video…",
            () -> {
              ProbeFile file = model.current.get();
              if (file != null) {
                model.chooseIn(file.probe(), file.name);
              }
            });
    Controls.hinted(video, "Choose another person or frame");
    Controls.when(
        Values.part(model.current, file -> Step.Frame.in(file.probe().steps()).isPresent(), false),
        video);
    var steps = Controls.muted("");
    steps.textProperty().bind(model.opening.map(_ -> steps(model.current.get())));
    return Controls.when(
        Values.part(
            model.placement.depicted(), shown -> !shown.capture().modality().isRange(), false),
        Controls.row(
            Controls.named("prepare", Controls.styled(prepare, Styles.SMALL)), video, steps));
  }

  private static String steps(@Nullable ProbeFile file) {
    int count =
        file == null
            ? 0
            : (int)
                file.probe().steps().stream().filter(step -> !(step instanceof Step.Frame)).count();
    return count == 0 ? "As received" : DisplayText.count(count, "step", "steps");
  }

  private Node file(ProbeFile file) {
    var name = new ToggleButton(file.label());
    name.getStyleClass().setAll("file-entry");
    name.setMnemonicParsing(false);
    name.setMaxWidth(Double.MAX_VALUE);
    name.setSelected(file.equals(model.current.get()));
    name.setOnAction(
        _ -> {
          name.setSelected(true);
          model.current.set(file);
        });
    return Controls.row(
        Controls.growing(name),
        Controls.iconButton("Remove from this probe", Feather.X, () -> model.remove(file)));
  }

  private Node landmarks() {
    ObservableValue<String> warning =
        model.opening.flatMap(
            opening ->
                Bindings.createStringBinding(() -> warning(opening), model.placement.landmarks()));
    ObservableValue<String> proposal =
        model.current.flatMap(file -> proposal(Objects.requireNonNull(file)));
    Button confirm =
        Forms.small(
            "confirm-landmarks",
            "Confirm",
            () -> {
              Objects.requireNonNull(model.current.get()).confirmed.set(true);
              model.searching.problem().set("");
            });
    return Controls.when(
        model.placement.depicted().isNotNull(),
        Controls.section(
            "Position and quality",
            new Notice(Notice.Tone.WARNING, warning.orElse("")),
            new Notice(Notice.Tone.WARNING, proposal.orElse(""), confirm),
            Controls.named("caution", new Notice(Notice.Tone.WARNING, model.caution)),
            new PlacementPanel(model.placement)));
  }

  private ObservableValue<String> proposal(ProbeFile file) {
    return Bindings.createStringBinding(
        () ->
            file.awaitsConfirmation()
                ? "These points are only proposed. Confirm or move them."
                : "",
        file.opening,
        file.confirmed,
        model.placement.landmarks());
  }

  private String warning(@Nullable Opening opening) {
    if (!(opening instanceof Opening.Opened opened)) {
      return "";
    }
    var placed = model.placement.landmarks().get();
    if (!opened.found().isEmpty()) {
      return (opened.doubtful() || isDoubtfulFrame())
              && !opened.proposed()
              && opened.found().getFirst().equals(placed)
          ? "The position was found with doubt. Check it before you search."
          : "";
    }
    return placed != null
        ? ""
        : opened.depicted().viewer().handles().whenNothingIsFound(model.modality.get());
  }

  private boolean isDoubtfulFrame() {
    ProbeFile file = model.current.get();
    return file != null && file.probe().doubtful();
  }

  private static String notes(@Nullable Opening opening) {
    return opening instanceof Opening.Opened opened
        ? String.join(" ", opened.depicted().capture().notes())
        : "";
  }

  private Node choices() {
    SearchForm form = model.form;
    var trainable =
        Bindings.createBooleanBinding(
            () -> Methods.matchers(model.modality.get()).takesModels(), model.modality);
    var sided = model.modality.map(kind -> Methods.matchers(kind).hasSides());
    var withoutModel = Controls.muted("");
    withoutModel
        .textProperty()
        .bind(model.modality.map(kind -> Methods.text(kind).withoutModel(kind)));
    var noGallery = form.gallery.chosen().isNull();
    var noModel = form.model.chosen().isNull();
    return Controls.section(
        "Search",
        new JobBar(form.listing),
        Controls.when(
            noGallery,
            Controls.column(
                new Notice(
                    Notice.Tone.WARNING,
                    "No gallery holds anyone to compare this probe with.",
                    link("Import a gallery", Place.GALLERIES)))),
        Controls.when(
            noGallery.not(),
            Controls.field(
                "Gallery",
                Controls.named(
                    "gallery",
                    form.gallery.box(
                        held ->
                            held.name()
                                + " · "
                                + DisplayText.count(held.people(), "person", "people"))))),
        Controls.when(
            model.modality.isEqualTo(Modality.SKETCH).and(desk.caseId().isEmpty()),
            Controls.field(
                "The sketch is",
                Controls.choice(
                    ProbeKind.ofModality(Modality.SKETCH), ProbeKind::label, model.sketchKind))),
        Controls.when(noModel.not(), Controls.field("Model", form.model.box(Model::name))),
        Controls.row(
            Controls.growing(
                Controls.field("Method", Controls.named("method", form.method.box(name -> name)))),
            Controls.when(
                noModel,
                Controls.field(
                    "Preset",
                    Controls.segments(
                        List.of(Preset.TUNED, Preset.PAPER),
                        preset -> DisplayText.capitalised(preset.spelling()),
                        form.preset)))),
        Controls.when(
            noModel.and(trainable),
            Controls.column(withoutModel, link("Train a model", Place.MODELS))),
        Controls.when(sided, Controls.check("Also compare with the other ear", form.anySide)),
        form.filter.view());
  }

  private Button link(String text, Place place) {
    return Controls.styled(Controls.button(text, () -> desk.show(place)), Styles.SMALL);
  }
}
