package tragus.ui.probe;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Place;
import tragus.ui.kit.Screen;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.BenchContext;
import tragus.ui.landmarks.HintsForm;
import tragus.ui.landmarks.SampleViewer;
import tragus.ui.methods.SampleViewers;
import tragus.ui.words.DisplayText;

/** Opens a probe, shows what the matcher will see of it, and starts the search. */
public final class ProbeScreen implements Screen {

  private static final List<Modality> KINDS = List.of(Modality.values());

  private final ProbeModel model;
  private final WindowContext desk;
  private final BorderPane page;
  private final EmptyState welcome;
  private final Screen networkOffer;
  private final StackPane bench = new StackPane();

  // Viewers are built when first needed, so that the window opens sooner.
  private @Nullable Node workbench;
  private final Map<SampleViewer, Node> benches = new HashMap<>();

  /** The offers stand on the empty screen: that of the demo while the workspace has no gallery. */
  public ProbeScreen(ProbeModel model, WindowContext desk, Node demoOffer, Screen networkOffer) {
    this.networkOffer = networkOffer;
    this.model = model;
    this.desk = desk;
    welcome =
        new EmptyState(
            Feather.CROSSHAIR,
            "Open a probe",
            "Drop a 3D ear scan, a sketch, a photo, a video, or a thermal or near-infrared image here."
                + " Tragus lists the 50 most similar people in a gallery, as leads to follow up.",
            Controls.named(
                "open-first", Controls.primary("Open a file…", Feather.FOLDER, this::choose)),
            samples(),
            Controls.when(
                model.form.empty,
                Controls.row(
                    Controls.button(
                        "Import a gallery", Feather.DATABASE, () -> desk.show(Place.GALLERIES)),
                    demoOffer)));
    welcome.getChildren().add(networkOffer.view());
    var opened = model.current.isNotNull();

    page =
        Controls.page(
            "Probe",
            welcome,
            Controls.when(opened, Controls.segments(KINDS, DisplayText::of, model.modality)),
            Controls.spacer(),
            Controls.when(
                opened,
                Controls.row(
                    samples(),
                    Controls.named(
                        "open", Controls.button("Open…", Feather.FOLDER, this::choose)))));

    model.current.subscribe(_ -> arrange());
    model.opening.subscribe(_ -> arrange());
  }

  @Override
  public Node view() {
    return page;
  }

  @Override
  public void refresh() {
    model.refresh();
    networkOffer.refresh();
  }

  /** In the demo, its probes are a click away. */
  private Node samples() {
    var menu = new MenuButton("Sample probes", new FontIcon(Feather.IMAGE));
    model.samples.subscribe(
        files ->
            menu.getItems()
                .setAll(
                    files.stream()
                        .map(
                            file ->
                                Controls.item(
                                    String.valueOf(file.getFileName()),
                                    () -> model.open(List.of(file))))
                        .toList()));
    return Controls.when(model.samples.map(files -> !files.isEmpty()), menu);
  }

  private void choose() {
    List<Path> files = desk.choosers().openMany("Open a probe", Choosers.Kind.PROBE);
    model.open(files);
  }

  private void arrange() {
    ProbeFile file = model.current.get();
    if (file == null) {
      page.setCenter(welcome);
      return;
    }
    if (workbench == null) {
      var sidebar = new ProbeSidebar(model, desk);
      SplitPane.setResizableWithParent(sidebar, false);
      var split = new SplitPane(bench, sidebar);
      split.setDividerPositions(0.76);
      workbench = desk.layout().remember(split, "probe");
    }
    page.setCenter(workbench);
    bench
        .getChildren()
        .setAll(
            switch (file.opening.get()) {
              case null -> Controls.muted("Reading " + file.name + "…");
              case Opening.Opened _ -> viewers();
              case Opening.Refused refused ->
                  refused.missing().isEmpty() ? refusal(file, refused) : question(file, refused);
            });
  }

  private Node viewers() {
    return benches.computeIfAbsent(
        SampleViewers.of(model.modality.get()),
        viewer ->
            viewer.bench(
                new BenchContext(
                    desk, model.placement, model.stamp(), model.regionStamp(), model.form.bags)));
  }

  private Node refusal(ProbeFile file, Opening.Refused refused) {
    return new EmptyState(
        Feather.ALERT_TRIANGLE,
        file.name + " did not open",
        refused.reason() + "\nIf it is another kind of probe, choose that kind above.",
        Controls.primary("Open another file…", Feather.FOLDER, this::choose));
  }

  private Node question(ProbeFile file, Opening.Refused refused) {
    var form = new HintsForm(refused.missing());
    var mistake = new SimpleStringProperty("");
    Button answer =
        Controls.primary(
            "Open it",
            Feather.CHECK,
            () -> {
              try {
                model.answer(form.said());
              } catch (Problem problem) {
                mistake.set(problem.getMessage());
              }
            });
    VBox questions = Controls.column(form, new Notice(Notice.Tone.ERROR, mistake), answer);
    questions.setPrefWidth(280);
    return new EmptyState(
        Feather.HELP_CIRCLE,
        "Tragus needs to know more about " + file.name,
        // The form itself asks the rest.
        refused.reason().replaceFirst(" Please state .*", "")
            + " A wrong guess would give a wrong list without any error.",
        questions);
  }
}
