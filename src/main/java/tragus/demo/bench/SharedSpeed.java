package tragus.demo.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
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
      double[] later =
          inTurns(
              () -> SearchSpeed.search(local, sketch, SearchSpeed.SKETCH),
              () -> SearchSpeed.search(shared, sketch, SearchSpeed.SKETCH));
      if (!local
          .results()
          .newest(1)
          .getFirst()
          .candidates()
          .equals(shared.results().newest(1).getFirst().candidates())) {
        throw new Problem(Problem.Code.INTERNAL, "The two workspaces gave different lists.");
      }
      double[] first =
          inTurns(() -> first(Location.of(folder), sketch), () -> first(server, sketch));
      String size = bench.people() + " people: ";
      return List.of(
          new Measurement(size + "restoring onto the server, verified twice", moving, "s"),
          new Measurement(size + "later searches, local", later[0], "s"),
          new Measurement(size + "later searches, shared", later[1], "s"),
          new Measurement(size + "shared to local", later[1] / later[0], "times"),
          new Measurement(size + "opening and a first search, local", first[0], "s"),
          new Measurement(size + "opening and a first search, shared", first[1], "s"));
    }
  }

  /**
   * The median seconds of each. They take turns, so that whatever else the machine does slows both
   * alike.
   */
  private static double[] inTurns(Runnable local, Runnable shared) {
    double[][] seconds = new double[2][TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      seconds[0][turn] = Stopwatch.seconds(local);
      seconds[1][turn] = Stopwatch.seconds(shared);
    }
    return new double[] {median(seconds[0]), median(seconds[1])};
  }

  private static void first(Location location, Entry sketch) {
    try (Lab lab = location.open()) {
      SearchSpeed.search(lab, sketch, SearchSpeed.SKETCH);
    }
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
