package tragus.service.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tragus.cases.Filter;
import tragus.core.Modality;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.inputs.Entry;
import tragus.service.Lab;
import tragus.service.Probe;
import tragus.service.SearchRequest;

/** Whole searches with the tuned preset, from a probe's file to a recorded list. */
final class SearchSpeed {
  private static final SearchRequest SKETCH = SearchRequest.of("bench", Modality.SKETCH);
  private static final SearchRequest EAR = SearchRequest.of("bench", Modality.EAR);

  private SearchSpeed() {}

  static List<Figure> ears(Bench bench, Progress progress) {
    List<Entry> scans = Bench.entries(bench.ears(progress), Modality.EAR);
    List<Figure> figures = new ArrayList<>();
    try (Lab lab = bench.lab()) {
      lab.enrolment().enrol("bench", scans.subList(1, Math.min(scans.size(), 101)), progress);
      for (int people : new int[] {415, 10_000}) {
        Crowd.grow(lab, EAR, people, progress);
        figures.add(
            new Figure(
                "A raw scan to its list among " + people + " people",
                Meter.medianSeconds(7, () -> search(lab, scans.getFirst(), EAR)),
                "s"));
      }
    }
    return figures;
  }

  static List<Figure> cold(Bench bench, Progress progress) {
    try (Lab lab = bench.trainedLab(progress)) {
      lab.enrolment()
          .enrol("bench", Bench.entries(bench.photos(progress), Modality.PHOTO), progress);
      Crowd.grow(lab, SKETCH, 5749, progress);
      List<String> command =
          new ArrayList<>(
              List.of(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "--enable-native-access=ALL-UNNAMED"));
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
      return List.of(new Figure(name, Meter.medianSeconds(5, () -> run(command)), "s"));
    }
  }

  static List<Figure> scale(Bench bench, Progress progress) {
    List<Entry> photos = Bench.entries(bench.photos(progress), Modality.PHOTO);
    Entry sketch = bench.sketch(progress);
    List<Figure> figures = new ArrayList<>();
    Path folder;
    try (Lab lab = bench.trainedLab(progress)) {
      lab.enrolment().enrol("bench", photos.stream().limit(500).toList(), progress);
      folder = lab.folder();
    }
    for (int people : new int[] {bench.people() / 100, bench.people() / 10, bench.people()}) {
      try (Lab lab = Lab.open(folder)) {
        Crowd.grow(lab, SKETCH, people, progress);
      }
      try (Lab lab = Lab.open(folder)) {
        figures.addAll(atSize(lab, people + " people: ", sketch, photos.getLast()));
      }
    }
    figures.add(Meter.heapLimit());
    return figures;
  }

  private static List<Figure> atSize(Lab lab, String size, Entry sketch, Entry photo) {
    SearchRequest filtered = SKETCH.withFilter(new Filter(Map.of("sex", List.of("f")), null));
    Runnable open =
        () -> lab.galleries().matching(lab.galleries().all().getFirst().name(), "", false);
    return List.of(
        new Figure(size + "opening the gallery", Meter.seconds(open), "s"),
        new Figure(size + "opening it again", Meter.medianSeconds(3, open), "s"),
        new Figure(
            size + "finding a name",
            Meter.seconds(() -> lab.galleries().matching("bench", "ated 77", false)),
            "s"),
        new Figure(size + "first search", Meter.seconds(() -> search(lab, sketch, SKETCH)), "s"),
        new Figure(
            size + "later searches",
            Meter.medianSeconds(5, () -> search(lab, sketch, SKETCH)),
            "s"),
        new Figure(
            size + "filtered search",
            Meter.medianSeconds(3, () -> search(lab, sketch, filtered)),
            "s"),
        new Figure(size + "heap in use", Meter.liveMegabytes(), "MB"),
        new Figure(
            size + "enrolling one more",
            Meter.medianSeconds(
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

  private static void search(Lab lab, Entry probe, SearchRequest request) {
    lab.search().run(List.of(Probe.of(probe.source())), request, Progress.NONE);
  }

  private static void run(List<String> command) {
    try {
      Process process =
          new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
      String said = process.errorReader(StandardCharsets.UTF_8).readAllAsString();
      if (process.onExit().join().exitValue() != 0) {
        throw new Problem("The timed search failed: " + said);
      }
    } catch (IOException e) {
      throw Problem.cannot("start " + command.getFirst(), e);
    }
  }
}
