package tragus.ui.evaluation;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.experiments.ScoreExperiment;
import tragus.evaluation.metrics.Findings;
import tragus.lab.Lab;
import tragus.report.chart.Chart;
import tragus.report.chart.ChartFormat;
import tragus.report.evaluation.Charts;
import tragus.report.evaluation.ResultsFolder;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.WindowContext;

/** Runs what the form describes, and holds and saves what was found. */
final class EvaluationViewModel {
  static final Choosers.Kind SCORE_FILES = Choosers.Kind.of("Scores", "txt", "csv", "xlsx", "mtx");

  final ExperimentForm form = new ExperimentForm();
  final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();
  final ObservableList<Chart> charts = FXCollections.observableArrayList();
  final ObjectProperty<@Nullable Chart> chart = new SimpleObjectProperty<>();

  /** What was last saved or stored, in words. */
  final StringProperty done = new SimpleStringProperty("");

  final Job running;
  final Job files;

  private final Lab lab;
  private final Choosers choosers;
  private boolean kept = true;

  EvaluationViewModel(Lab lab, WindowContext desk) {
    this.lab = lab;
    choosers = desk.choosers();
    running = desk.tasks().job();
    files = desk.tasks().job();
    form.kind.addListener((_, _, _) -> running.problem().set(""));
  }

  void run() {
    ExperimentKind kind = form.kind.get();
    Function<Progress, Findings> work;
    try {
      work = form.work(lab);
    } catch (Problem problem) {
      running.problem().set(problem.getMessage());
      return;
    }
    running.run(
        kind == ExperimentKind.VALIDATION ? "Validation" : "Evaluation: " + kind.title,
        work,
        found -> {
          show(found);
          kept = kind == ExperimentKind.VALIDATION;
          if (kind == ExperimentKind.VALIDATION) {
            done.set(
                "The validation is stored. Searches by this method now state its error rates.");
          }
        });
  }

  /** Draws another system's scores on the same charts. */
  void addScores() {
    Findings ours = findings.get();
    Charset encoding = form.encoding.get();
    if (ours != null) {
      choosers
          .open("Add another system's scores", SCORE_FILES)
          .ifPresent(
              file ->
                  files.run(
                      "Reading " + file.getFileName(),
                      progress ->
                          ours.beside(
                              ScoreExperiment.run(List.of(file), null, encoding, progress),
                              progress),
                      this::show));
    }
  }

  void saveChart(ChartFormat format) {
    Chart shown = chart.get();
    if (shown != null) {
      choosers
          .save("Save the chart", shown.name() + "." + format.spelling())
          .ifPresent(file -> files.write(() -> format.save(shown, file), () -> saved(file)));
    }
  }

  void saveAll() {
    Findings found = findings.get();
    if (found != null) {
      choosers
          .folder("Choose a folder for the report, tables, charts and scores")
          .ifPresent(
              parent ->
                  files.run(
                      "Saving the results",
                      progress -> {
                        Path folder = unusedIn(parent);
                        ResultsFolder.write(found, Destination.of(folder), List.of(), progress);
                        return folder.resolve("report.pdf");
                      },
                      this::saved));
    }
  }

  /** Whether there are results that were neither stored as a validation nor exported. */
  boolean hasUnsavedResults() {
    return !kept;
  }

  /** A folder dialog never asks before replacing, and any folder may hold a report.pdf. */
  private static Path unusedIn(Path parent) {
    Path folder = parent.resolve("evaluation");
    for (int number = 2; Files.exists(folder); number++) {
      folder = parent.resolve("evaluation-" + number);
    }
    return folder;
  }

  private void saved(Path file) {
    kept = true;
    done.set("Saved " + file + ".");
  }

  private void show(Findings found) {
    done.set("");
    files.problem().set("");
    charts.setAll(Charts.of(found));
    chart.set(charts.isEmpty() ? null : charts.getFirst());
    findings.set(found);
  }
}
