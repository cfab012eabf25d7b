package tragus.ui.evaluation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tragus.lab.Lab;
import tragus.records.people.Model;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Dialogs;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Screen;
import tragus.ui.kit.WindowContext;
import tragus.ui.networks.NetworksPanel;

/** Models and evaluation: what has been trained, and how often it is wrong. */
public final class ModelsScreen implements Screen {
  private static final String MODELS = "Models";
  private static final String NETWORKS = "Networks";
  private static final String EVALUATION = "Evaluation";

  private final ObjectProperty<String> half = new SimpleObjectProperty<>(MODELS);
  private final ModelsViewModel models;
  private final EvaluationViewModel evaluation;
  private final NetworksPanel networks;
  private final BorderPane page;

  public ModelsScreen(Lab lab, WindowContext desk) {
    models = new ModelsViewModel(lab, desk);
    evaluation = new EvaluationViewModel(lab, desk);
    networks = new NetworksPanel(lab, desk);
    page =
        Controls.page(
            "Models and evaluation",
            new StackPane(
                Controls.when(half.isEqualTo(MODELS), new ModelsView(models, desk, this::validate)),
                Controls.when(
                    half.isEqualTo(NETWORKS),
                    Controls.styled(Controls.column(networks.view()), "padded")),
                Controls.when(half.isEqualTo(EVALUATION), evaluationHalf(desk))),
            Controls.named(
                "halves",
                Controls.segments(List.of(MODELS, NETWORKS, EVALUATION), name -> name, half)));
    page.getStylesheets()
        .add(
            Objects.requireNonNull(getClass().getResource("/styles/evaluation.css"))
                .toExternalForm());
    evaluation.findings.addListener((_, _, _) -> models.refresh());
  }

  @Override
  public Node view() {
    return page;
  }

  @Override
  public void refresh() {
    models.refresh();
    networks.refresh();
  }

  @Override
  public Optional<String> unsaved() {
    return evaluation.hasUnsavedResults()
        ? Optional.of(
            "The results of an evaluation have not been exported. It would have to be run again.")
        : Optional.empty();
  }

  /** A dropped table is the data of whichever form is showing. */
  @Override
  public boolean dropped(List<Path> files) {
    if (networks.dropped(files)) {
      half.set(NETWORKS);
      return true;
    }
    Path file = files.getFirst();
    boolean data =
        Files.isDirectory(file) || file.toString().matches("(?is).*\\.(csv|tsv|txt|xml|mtx)");
    if (data) {
      (half.get().equals(MODELS) ? models.pairs : evaluation.form.data).set(file);
    }
    return data;
  }

  private Node evaluationHalf(WindowContext desk) {
    Button run =
        Controls.named(
            "run", Controls.primary("Run", Feather.PLAY, () -> askToRun(desk.dialogs())));
    run.setMaxWidth(Double.MAX_VALUE);
    run.disableProperty().bind(evaluation.running.busy());
    var both = new BorderPane(new ResultsView(evaluation, desk));
    both.setLeft(
        Fields.side(
            new FormView(evaluation.form, models, desk.choosers()),
            new JobBar(evaluation.running),
            run));
    return both;
  }

  private void askToRun(Dialogs dialogs) {
    if (!evaluation.hasUnsavedResults()) {
      evaluation.run();
      return;
    }
    Runnable replace =
        () -> {
          dialogs.close();
          evaluation.run();
        };
    dialogs.show(
        "Replace these results?",
        Controls.text("They have not been exported, and the new ones take their place."),
        Controls.button("Keep them", dialogs::close),
        Controls.primary("Run and replace", Feather.PLAY, replace));
  }

  private void validate(@Nullable Model model) {
    evaluation.form.kind.set(ExperimentKind.VALIDATION);
    if (model != null) {
      evaluation.form.modality.set(model.probe());
      evaluation.form.model.set(model.sha256());
      if (model.selfTrained()) {
        evaluation.form.gallery.set(Objects.requireNonNull(model.gallery()).name());
      }
    }
    half.set(EVALUATION);
  }
}
