package tragus.service.bench;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tragus.core.Modality;
import tragus.core.Preset;
import tragus.core.Progress;
import tragus.inputs.Entry;
import tragus.service.Lab;
import tragus.service.Training;

/** Enrolment and training with the tuned preset, from files to committed records. */
final class WorkspaceSpeed {
  private WorkspaceSpeed() {}

  static List<Figure> enrolment(Bench bench, Progress progress) {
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
        new Figure(
            "Enrolment of photos with eyes given", rate(bench, photos, progress), "a second"),
        new Figure("Enrolment of photos without", rate(bench, eyeless, progress), "a second"),
        new Figure("Enrolment of ear scans", rate(bench, scans, progress), "a second"));
  }

  private static double rate(Bench bench, List<Entry> entries, Progress progress) {
    try (Lab lab =
        entries.getFirst().source().modality().isFace()
            ? bench.trainedLab(progress)
            : bench.lab()) {
      var enrolled = new AtomicInteger();
      double seconds =
          Meter.seconds(
              () -> enrolled.set(lab.enrolment().enrol("bench", entries, progress).enrolled()));
      return enrolled.get() / seconds;
    }
  }

  static List<Figure> training(Bench bench, Progress progress) {
    List<Entry> entries = Bench.entries(bench.pairs(1000, progress), null);
    try (Lab lab = bench.lab()) {
      double seconds =
          Meter.seconds(
              () ->
                  lab.training()
                      .train(
                          entries, Training.Request.of(Modality.SKETCH, Preset.TUNED), progress));
      var model = lab.models().all().getFirst();
      return List.of(
          new Figure("Training on " + model.subjects() + " pairs", seconds, "s"),
          new Figure(
              "Size of that model",
              lab.workspace().modelFiles().path(model.sha256()).toFile().length() / 1e6,
              "MB"),
          Meter.heapLimit());
    }
  }
}
