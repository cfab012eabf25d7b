package tragus.demo.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tragus.audit.Backups;
import tragus.audit.CheckResult;
import tragus.core.Destination;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.lab.Location;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;

/** The same search in a local workspace and, with a warm cache, in its copy on a server. */
final class SharedSpeed {
  private static final int TURNS = 15;

  private SharedSpeed() {}

  static List<Measurement> of(Bench bench, Progress progress) {
    Location server = bench.server();
    Entry sketch = bench.sketch(progress);
    Path backup = bench.scratch().resolve("generated.zip");
    Path folder;
    try (Lab lab = bench.trainedLab(progress)) {
      lab.enrolment()
          .enrol(
              "bench",
              Bench.entries(bench.photos(progress), Modality.PHOTO).stream().limit(500).toList(),
              progress);
      GeneratedGallery.grow(lab, SearchSpeed.SKETCH, bench.people(), progress);
      lab.backups().write(Destination.of(backup), progress);
      folder = lab.folder();
    }
    double moving =
        Stopwatch.seconds(
            () -> {
              CheckResult restored =
                  server.restore(
                      (passage, user) ->
                          Backups.restore(backup, passage, Objects.requireNonNull(user), progress),
                      progress);
              if (!restored.ok()) {
                throw new Problem(
                    Problem.Code.INTERNAL, "The copy does not verify: " + restored.problems());
              }
            });
    try (Lab local = Lab.open(folder);
        Lab shared = server.open()) {
      warm(local.folder(), shared.folder());
      double[][] seconds = new double[2][TURNS];
      // In turns, so that whatever else the machine does slows both alike.
      for (int turn = 0; turn < TURNS; turn++) {
        seconds[0][turn] =
            Stopwatch.seconds(() -> SearchSpeed.search(local, sketch, SearchSpeed.SKETCH));
        seconds[1][turn] =
            Stopwatch.seconds(() -> SearchSpeed.search(shared, sketch, SearchSpeed.SKETCH));
      }
      if (!local
          .results()
          .newest(1)
          .getFirst()
          .candidates()
          .equals(shared.results().newest(1).getFirst().candidates())) {
        throw new Problem(Problem.Code.INTERNAL, "The two workspaces gave different lists.");
      }
      String size = bench.people() + " people: ";
      List<Measurement> figures =
          List.of(
              new Measurement(size + "restoring onto the server, verified twice", moving, "s"),
              new Measurement(size + "later searches, local", median(seconds[0]), "s"),
              new Measurement(size + "later searches, shared", median(seconds[1]), "s"),
              new Measurement(
                  size + "shared to local", median(seconds[1]) / median(seconds[0]), "times"));
      return Stream.concat(
              figures.stream(),
              Stream.of(
                  new Measurement(
                      size + "opening and a first search, local",
                      first(Location.of(folder), sketch),
                      "s"),
                  new Measurement(
                      size + "opening and a first search, shared", first(server, sketch), "s")))
          .toList();
    }
  }

  private static double first(Location location, Entry sketch) {
    return Stopwatch.medianSeconds(
        5,
        () -> {
          try (Lab lab = location.open()) {
            SearchSpeed.search(lab, sketch, SearchSpeed.SKETCH);
          }
        });
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  /** The desk would make the very same templates from the originals, in hours. */
  private static void warm(Path local, Path desk) {
    for (Path file : Folders.filesIn(local.resolve("templates"))) {
      WholeFile.write(desk.resolve(local.relativize(file)), out -> Files.copy(file, out));
    }
  }
}
