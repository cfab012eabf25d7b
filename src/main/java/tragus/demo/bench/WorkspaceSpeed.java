package tragus.demo.bench;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Trainer;

/** Enrolment and training with the tuned preset, from files to committed records. */
final class WorkspaceSpeed {
  private WorkspaceSpeed() {}

  static List<Measurement> enrolment(Bench bench, Progress progress) {
    List<Entry> photos =
        Bench.entries(bench.photos(progress), Modality.PHOTO).stream().limit(1000).toList();
    List<Entry> eyeless =
        photos.stream()
            .map(
                entry ->
                    new Entry(entry.subject(), entry.source().withLandmarks(null), entry.fields()))
            .toList();
    List<Entry> scans =
        Bench.entries(bench.ears(progress), Modality.EAR).stream().limit(100).toList();
    return List.of(
        new Measurement(
            "Enrolment of photos with eyes given", rate(bench, photos, progress), "a second"),
        new Measurement("Enrolment of photos without", rate(bench, eyeless, progress), "a second"),
        new Measurement("Enrolment of ear scans", rate(bench, scans, progress), "a second"));
  }

  private static double rate(Bench bench, List<Entry> entries, Progress progress) {
    try (Lab lab =
        Methods.matchers(entries.getFirst().source().modality()).takesModels()
            ? bench.trainedLab(progress)
            : bench.lab()) {
      var enrolled = new AtomicInteger();
      double seconds =
          Stopwatch.seconds(
              () -> enrolled.set(lab.enrolment().enrol("bench", entries, progress).enrolled()));
      return enrolled.get() / seconds;
    }
  }

  static List<Measurement> training(Bench bench, Progress progress) {
    List<Entry> entries = Bench.entries(bench.pairs(1000, progress), null);
    try (Lab lab = bench.lab()) {
      double seconds =
          Stopwatch.seconds(
              () ->
                  lab.training()
                      .train(entries, Trainer.Request.of(Modality.SKETCH, Preset.TUNED), progress));
      var model = lab.models().all().getFirst();
      return List.of(
          new Measurement("Training on " + model.subjects() + " pairs", seconds, "s"),
          new Measurement(
              "Size of that model",
              lab.workspace().modelFiles().checked(model.sha256()).toFile().length() / 1e6,
              "MB"),
          Stopwatch.heapLimit());
    }
  }
}
