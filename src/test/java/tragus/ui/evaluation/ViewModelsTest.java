package tragus.ui.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.SyntheticFiles;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.metrics.Curve;
import tragus.evaluation.metrics.Spread;
import tragus.lab.Lab;
import tragus.report.chart.Chart;
import tragus.report.chart.ChartFormat;
import tragus.report.chart.Series;
import tragus.ui.FakeChoosers;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Layout;
import tragus.ui.kit.WindowContext;

@Tag("slow")
class ViewModelsTest {
  @TempDir Path folder;
  private final FakeChoosers choosers = new FakeChoosers();
  private final WindowContext desk =
      new WindowContext(new Tasks(Runnable::run, Runnable::run), choosers, new Layout());
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Lab.open(folder.resolve("workspace"));
  }

  @AfterEach
  void close() {
    lab.close();
  }

  @Test
  void aTrainedModelIsListedAsTheDefaultAndItsOwnPairsCannotValidateIt() {
    var models = new ModelsViewModel(lab, desk);
    models.train();
    assertThat(models.training.problem().get()).contains("Choose the manifest");
    models.pairs.set(SyntheticFiles.pairs(Modality.SKETCH, 12));
    models.name.set("Müller's");
    models.train();
    assertThat(models.trained.get()).contains("Müller's", "12 people");
    assertThat(models.models).singleElement().matches(row -> row.isDefault() && !row.validated());

    var evaluation = new EvaluationViewModel(lab, desk);
    evaluation.form.kind.set(ExperimentKind.VALIDATION);
    evaluation.form.data.set(models.pairs.get());
    evaluation.run();
    assertThat(evaluation.running.problem().get()).contains("overlap");
  }

  @Test
  void anotherSystemJoinsTheChartThatIsSaved() throws IOException {
    var model = new EvaluationViewModel(lab, desk);
    model.form.kind.set(ExperimentKind.SCORES);
    model.form.data.set(Files.writeString(folder.resolve("ours.txt"), "a a x 2\nb a x 1\n"));
    model.run();
    choosers.willChoose(Files.writeString(folder.resolve("theirs.txt"), "a a x 1\nb a x 2\n"));
    model.addScores();
    choosers.willChoose(folder.resolve("cmc.csv"));
    model.saveChart(ChartFormat.CSV);
    assertThat(folder.resolve("cmc.csv"))
        .content()
        .contains("ours.txt,1.0,1.0", "theirs.txt,1.0,0.0");

    choosers.willChoose(folder.resolve("theirs.txt"));
    model.addScores();
    assertThat(model.files.problem().get()).contains("on the charts already");
  }

  @Test
  void whatIsMissingOrMistypedIsNamed() {
    var model = new EvaluationViewModel(lab, desk);
    model.run();
    assertThat(model.running.problem().get()).contains("Pairs");
    model.form.data.set(folder.resolve("pairs.csv"));
    model.form.splits.set("five");
    model.run();
    assertThat(model.running.problem().get()).contains("Splits", "whole number");
  }

  @Test
  void theFormFollowsItsKind() {
    var form = new ExperimentForm();
    form.tick("p-rs", true);
    form.kind.set(ExperimentKind.EARS);
    assertThat(form.methods).isEmpty();
    assertThat(form.methodChoices).contains("lc-ksvd");
    form.kind.set(ExperimentKind.EAR_PAPER);
    assertThat(form.preset.get()).isEqualTo(Preset.PAPER);
    form.kind.set(ExperimentKind.VALIDATION);
    form.tick("p-rs", true);
    form.tick("direct", true);
    assertThat(form.methods).containsExactly("direct");
  }

  @Test
  void hoveringGivesTheNearestMeasuredPlaceOnTheAxisAsDrawn() {
    var curve =
        new Curve(
            new double[] {0.01, 0.1, 1}, new double[] {0.5, 0.7, 1}, new double[] {0, 0.1, 0});
    Hover hover = Hover.at(Chart.roc(List.of(new Series("m", curve))), 0.6).orElseThrow();
    assertThat(hover).isEqualTo(new Hover(0.1, List.of(new Hover.Value(0, new Spread(0.7, 0.1)))));
  }

  @Test
  void resultsCountAsUnsavedUntilExportedAndTheExportReplacesNothing() throws IOException {
    Path theirs = Files.writeString(folder.resolve("report.pdf"), "a case report");
    var model = new EvaluationViewModel(lab, desk);
    assertThat(model.hasUnsavedResults()).isFalse();
    model.form.kind.set(ExperimentKind.SCORES);
    model.form.data.set(Files.writeString(folder.resolve("ours.txt"), "a a x 2\nb a x 1\n"));
    model.run();
    assertThat(model.hasUnsavedResults()).isTrue();

    for (String made : List.of("evaluation", "evaluation-2")) {
      choosers.willChoose(folder);
      model.saveAll();
      assertThat(folder.resolve(made).resolve("report.pdf")).isNotEmptyFile();
    }
    assertThat(theirs).hasContent("a case report");
    assertThat(model.hasUnsavedResults()).isFalse();
  }
}
