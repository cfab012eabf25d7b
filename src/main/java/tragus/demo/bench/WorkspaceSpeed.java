package tragus.demo.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.recognition.method.Trainer;

/** Enrolment and training with the tuned preset, from files to committed records. */
final class WorkspaceSpeed {
  private WorkspaceSpeed() {}

  static List<Measurement> enrolment(Bench bench, Progress progress) {
    List<Entry> photos =
        Bench.entries(bench.photos(progress), Modality.PHOTO).stream().limit(1000).toList();
    List<Measurement> figures = new ArrayList<>(photos(bench, photos, List.of(), progress));
    if (!bench.networks().isEmpty()) {
      figures.addAll(
          photos(
              bench,
              photos.subList(0, Math.ceilDiv(photos.size(), 3)),
              bench.networks(),
              progress));
    }
    List<Entry> scans =
        Bench.entries(bench.ears(progress), Modality.EAR).stream().limit(100).toList();
    try (Lab lab = bench.lab()) {
      figures.add(
          new Measurement("Enrolment of ear scans", rate(lab, scans, progress), "a second"));
    }
    return figures;
  }

  private static List<Measurement> photos(
      Bench bench, List<Entry> photos, List<Path> networks, Progress progress) {
    List<Entry> eyeless =
        photos.stream()
            .map(
                entry ->
                    new Entry(entry.subject(), entry.source().withLandmarks(null), entry.fields()))
            .toList();
    double[] rates = new double[2];
    for (int i = 0; i < rates.length; i++) {
      try (Lab lab = bench.trainedLab(progress)) {
        networks.forEach(lab.networks()::add);
        rates[i] = rate(lab, i == 0 ? photos : eyeless, progress);
      }
    }
    String with = networks.isEmpty() ? "" : ", with networks";
    return List.of(
        new Measurement("Enrolment of photos with eyes given" + with, rates[0], "a second"),
        new Measurement("Enrolment of photos without" + with, rates[1], "a second"),
        new Measurement(
            "Located eyes against given ones" + with, rates[1] / rates[0], "times the rate"));
  }

  private static double rate(Lab lab, List<Entry> entries, Progress progress) {
    var enrolled = new AtomicInteger();
    double seconds =
        Stopwatch.seconds(
            () -> enrolled.set(lab.enrolment().enrol("bench", entries, progress).enrolled()));
    return enrolled.get() / seconds;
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
