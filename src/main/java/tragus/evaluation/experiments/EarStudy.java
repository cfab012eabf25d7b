package tragus.evaluation.experiments;

import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.evaluation.metrics.Evaluation;

/** The experiments of the ear paper. Each sets its own methods, features and gallery scans. */
public enum EarStudy implements Spelled {
  CLASSIFIERS("Ear classifiers"),
  FEATURES("Ear features"),
  MISALIGNMENT("Misplaced ears");

  private final String title;

  EarStudy(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public Evaluation run(EarExperiment.Request request, Progress progress) {
    return switch (this) {
      case CLASSIFIERS -> EarComparison.ofClassifiers(title, request, progress);
      case FEATURES -> EarComparison.ofFeatures(title, request, progress);
      case MISALIGNMENT -> EarMisalignment.run(title, request, progress);
    };
  }
}
