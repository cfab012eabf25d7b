package tragus.ui.candidates;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Place;
import tragus.ui.kit.Screen;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** The ranked people beside the probe, and what the examiner makes of them. */
public final class CandidatesScreen implements Screen {
  private final ReviewModel model;
  private final WindowContext desk;
  private final CandidateViews roster;
  private final BorderPane page;

  public CandidatesScreen(Lab lab, WindowContext desk, ReviewModel model) {
    this.model = model;
    this.desk = desk;
    BooleanProperty asTable = desk.layout().flag("candidates-as-table", false);
    Button together =
        Controls.named(
            "together",
            Controls.hinted(
                Controls.button("Side by side", Feather.GRID, () -> sideBySide(lab)),
                "Everyone who is marked, beside the probe"));
    together.disableProperty().bind(model.decisions().map(made -> made.marked().isEmpty()));
    Controls.when(together.disableProperty().not(), together);
    var bar =
        new DecisionBar(
            model,
            this::focus,
            together,
            Controls.named(
                "compare",
                Controls.button("Compare", Feather.COLUMNS, () -> desk.show(Place.COMPARE))));
    roster = new CandidateViews(lab, desk, model, asTable, bar::writeNote);
    ObservableValue<Boolean> open =
        Values.part(model.shown(), shown -> !shown.blind() && !shown.list().oneToOne(), false);
    var plot =
        Controls.when(
            open.flatMap(whole -> model.markedOnly.map(narrowed -> whole && !narrowed)),
            new ScorePlot(model.selected()));
    model.shown().subscribe(plot::show);
    var since = new SinceBar(lab, desk, model);
    Node side = side(since.section());
    SplitPane.setResizableWithParent(side, false);
    var split = new SplitPane(side, new VBox(since, Controls.growing(roster), plot, bar));
    split.setDividerPositions(0.27);
    desk.layout().remember(split, "candidates");
    Node empty =
        new EmptyState(
            Feather.USERS,
            lab.isShared() ? "No recent search of yours" : "No search yet",
            "Open a probe and search a gallery. The most similar people appear here, and every search is kept.",
            Controls.primary("Go to Probe", Feather.CROSSHAIR, () -> desk.show(Place.PROBE)));
    var body = new BorderPane();
    body.setTop(new VBox(new JobBar(model.loading), new JobBar(model.saving)));
    model.shown().subscribe(shown -> body.setCenter(shown == null ? empty : split));
    empty.visibleProperty().bind(model.loading.busy().or(model.listing.busy()).not());
    page =
        Controls.page(
            "Candidates",
            body,
            Controls.when(
                model.shown().isNotNull(),
                Controls.growing(
                    Controls.row(
                        history(),
                        Controls.when(
                            Values.part(model.shown(), shown -> shown.list().synthetic(), false),
                            Controls.synthetic()),
                        Controls.spacer(),
                        Controls.segments(
                            List.of(false, true), table -> table ? "Table" : "Grid", asTable),
                        Controls.when(
                            open.flatMap(
                                whole ->
                                    together
                                        .disableProperty()
                                        .not()
                                        .or(model.markedOnly)
                                        .map(some -> whole && some)),
                            Controls.named(
                                "marked-only",
                                Controls.toggle("Marked only", Feather.FLAG, model.markedOnly))),
                        Controls.when(
                            Values.part(model.shown(), ShownList::takesDecisions, true),
                            noneOfThese()),
                        Controls.when(
                            open,
                            Controls.button("Review blind", Feather.EYE_OFF, model::beginBlind)),
                        Controls.when(open, export()),
                        Controls.when(
                            Values.part(model.shown(), shown -> shown.review().blind(), false),
                            Controls.primary("Save and reveal", Feather.EYE, model::save))))));
    model
        .shown()
        .map(shown -> List.of(Objects.requireNonNull(shown).list().id(), shown.blind()))
        .subscribe(_ -> Platform.runLater(roster::requestFocus));
  }

  @Override
  public Node view() {
    return page;
  }

  @Override
  public void refresh() {
    model.refresh();
  }

  @Override
  public void focus() {
    roster.requestFocus();
  }

  private void sideBySide(Lab lab) {
    ShownList shown = model.shown().get();
    if (shown != null && !model.probes().get().isEmpty()) {
      SideBySide.show(
          lab,
          desk,
          shown,
          model.probes().get().getFirst(),
          IntStream.range(0, shown.order().size())
              .filter(i -> model.decisions().get().marked().contains(shown.order().get(i).person()))
              .boxed()
              .toList());
    }
  }

  private Node side(Node later) {
    var facts = Controls.styled(new VBox(), "sections");
    model
        .shown()
        .subscribe(
            shown -> facts.getChildren().setAll(shown == null ? List.of() : ListFacts.of(shown)));
    var side = new SplitPane(new ProbePane(desk, model), Controls.sidebar(facts, later));
    side.setOrientation(Orientation.VERTICAL);
    side.setDividerPositions(0.6);
    side.setMinWidth(280);
    return desk.layout().remember(side, "candidates-side");
  }

  private Node history() {
    var searches = new MenuButton();
    searches.setMnemonicParsing(false);
    searches.setMaxWidth(330);
    searches.textProperty().bind(Values.part(model.shown(), shown -> title(shown.list()), ""));
    model.recent.subscribe(
        lists ->
            searches
                .getItems()
                .setAll(
                    lists.stream()
                        .map(
                            list ->
                                Controls.item(
                                    title(list)
                                        + " · "
                                        + list.probes().getFirst().original().fileName()
                                        + (list.caseId() == null ? "" : " · case " + list.caseId())
                                        + " · "
                                        + DisplayText.time(list.made().toInstant()),
                                    () -> model.open(list.id())))
                        .toList()));
    return Controls.named("searches", searches);
  }

  private static String title(CandidateList list) {
    return DisplayText.capitalised(list.title())
        + " · "
        + DisplayText.of(list.method().modality())
        + (list.oneToOne() ? "" : " in " + list.gallery().name());
  }

  private Node noneOfThese() {
    var none = new ToggleButton("None of these", new FontIcon(Feather.SLASH));
    none.setMinWidth(Region.USE_PREF_SIZE);
    none.setOnAction(_ -> model.noneOfThese(none.isSelected()));
    model.decisions().subscribe(made -> none.setSelected(made.noneOfThese()));
    return none;
  }

  private Node export() {
    var export = new MenuButton("Export", new FontIcon(Feather.DOWNLOAD));
    export.setMinWidth(Region.USE_PREF_SIZE);
    for (String format : List.of("CSV", "JSON", "PDF")) {
      String name = "candidates." + format.toLowerCase(Locale.ROOT);
      export
          .getItems()
          .add(
              Controls.item(
                  (format.equals("PDF") ? "As a sheet of pictures" : "As " + format) + "…",
                  () -> desk.choosers().save("Export the list", name).ifPresent(model::export)));
    }
    return export;
  }
}
