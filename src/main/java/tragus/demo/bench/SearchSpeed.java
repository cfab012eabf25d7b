package tragus.demo.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.records.people.Filter;
import tragus.search.Probe;
import tragus.search.SearchRequest;

/** Whole searches with the tuned preset, from a probe's file to a recorded list. */
final class SearchSpeed {
  static final SearchRequest SKETCH = SearchRequest.of("bench", Modality.SKETCH);
  private static final SearchRequest EAR = SearchRequest.of("bench", Modality.EAR);

  private SearchSpeed() {}

  static List<Measurement> ears(Bench bench, Progress progress) {
    List<Entry> scans = Bench.entries(bench.ears(progress), Modality.EAR);
    List<Measurement> figures = new ArrayList<>();
    try (Lab lab = bench.lab()) {
      lab.enrolment().enrol("bench", scans.subList(1, Math.min(scans.size(), 101)), progress);
      for (int people : new int[] {415, 10_000}) {
        GeneratedGallery.grow(lab, EAR, people, progress);
        figures.add(
            new Measurement(
                "A raw scan to its list among " + people + " people",
                Stopwatch.medianSeconds(7, () -> search(lab, scans.getFirst(), EAR)),
                "s"));
      }
    }
    return figures;
  }

  static List<Measurement> cold(Bench bench, Progress progress) {
    try (Lab lab = bench.trainedLab(progress)) {
      lab.enrolment()
          .enrol("bench", Bench.entries(bench.photos(progress), Modality.PHOTO), progress);
      GeneratedGallery.grow(lab, SKETCH, 5749, progress);
      List<String> command =
          new ArrayList<>(
              List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
      command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
      command.addAll(
          List.of(
              "-cp",
              System.getProperty("java.class.path"),
              "tragus.Main",
              "search",
              bench.sketch(progress).source().path().toString(),
              "--gallery",
              "bench",
              "--modality",
              "sketch",
              "-w",
              lab.folder().toString()));
      String name =
          "A search in a new process among "
              + lab.galleries().all().getFirst().people()
              + " people";
      return List.of(new Measurement(name, Stopwatch.medianSeconds(5, () -> run(command)), "s"));
    }
  }

  static List<Measurement> scale(Bench bench, Progress progress) {
    List<Entry> photos = Bench.entries(bench.photos(progress), Modality.PHOTO);
    Entry sketch = bench.sketch(progress);
    List<Measurement> figures = new ArrayList<>();
    Path folder;
    try (Lab lab = bench.trainedLab(progress)) {
      lab.enrolment().enrol("bench", photos.stream().limit(500).toList(), progress);
      folder = lab.folder();
    }
    for (int people : new int[] {bench.people() / 100, bench.people() / 10, bench.people()}) {
      try (Lab lab = Lab.open(folder)) {
        GeneratedGallery.grow(lab, SKETCH, people, progress);
      }
      try (Lab lab = Lab.open(folder)) {
        figures.addAll(atSize(lab, people + " people: ", sketch, photos.getLast()));
      }
    }
    figures.add(Stopwatch.heapLimit());
    return figures;
  }

  private static List<Measurement> atSize(Lab lab, String size, Entry sketch, Entry photo) {
    SearchRequest filtered = SKETCH.withFilter(new Filter(Map.of("sex", List.of("f")), null));
    Runnable open =
        () -> lab.galleries().matching(lab.galleries().all().getFirst().name(), "", false);
    return List.of(
        new Measurement(size + "opening the gallery", Stopwatch.seconds(open), "s"),
        new Measurement(size + "opening it again", Stopwatch.medianSeconds(3, open), "s"),
        new Measurement(
            size + "finding a name",
            Stopwatch.seconds(() -> lab.galleries().matching("bench", "ated 77", false)),
            "s"),
        new Measurement(
            size + "first search", Stopwatch.seconds(() -> search(lab, sketch, SKETCH)), "s"),
        new Measurement(
            size + "later searches",
            Stopwatch.medianSeconds(5, () -> search(lab, sketch, SKETCH)),
            "s"),
        new Measurement(
            size + "filtered search",
            Stopwatch.medianSeconds(3, () -> search(lab, sketch, filtered)),
            "s"),
        new Measurement(size + "heap in use", Stopwatch.liveMegabytes(), "MB"),
        new Measurement(
            size + "enrolling one more",
            Stopwatch.medianSeconds(
                5,
                () ->
                    lab.enrolment()
                        .enrol(
                            "bench",
                            List.of(
                                new Entry(UUID.randomUUID().toString(), photo.source(), Map.of())),
                            Progress.NONE)),
            "s"));
  }

  static void search(Lab lab, Entry probe, SearchRequest request) {
    lab.search().run(List.of(Probe.of(probe.source())), request, Progress.NONE);
  }

  private static void run(List<String> command) {
    try {
      Process process =
          new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
      String said = process.errorReader(StandardCharsets.UTF_8).readAllAsString();
      if (process.onExit().join().exitValue() != 0) {
        throw new Problem(Problem.Code.INTERNAL, "The timed search failed: " + said);
      }
    } catch (IOException e) {
      throw Problem.cannot("start " + command.getFirst(), e);
    }
  }
}
