package tragus.demo.bench;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.casework.watch.Watches;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.gallery.templates.WorkShares;
import tragus.io.manifest.Entry;
import tragus.lab.Lab;
import tragus.recognition.installed.Methods;
import tragus.search.Probe;
import tragus.search.SearchRequest;

/** What a living gallery costs: the check for duplicates, and searches that are kept open. */
final class UpkeepSpeed {
  private static final int MOST_PEOPLE = 100_000;
  private static final int OPEN_SEARCHES = 1000;
  private static final int NEWCOMERS = 1000;

  private UpkeepSpeed() {}

  static List<Measurement> duplicates(Bench bench, Progress progress) {
    try (Lab lab = bench.lab()) {
      lab.enrolment()
          .enrol(
              "bench",
              Bench.entries(bench.photos(progress), Modality.PHOTO).stream().limit(1000).toList(),
              progress);
      int people = Math.min(MOST_PEOPLE, bench.people());
      GeneratedGallery.grow(
          lab,
          SearchRequest.of("bench", Modality.PHOTO)
              .withMethod(null, Methods.screening(Modality.PHOTO).method()),
          people,
          progress);
      return List.of(
          new Measurement(
              "Duplicates among " + people + " people",
              Stopwatch.seconds(() -> lab.duplicates().all("bench", progress)),
              "s"),
          Stopwatch.heapLimit());
    }
  }

  /**
   * Two labs with one gallery enrol the same newcomers, in alternate batches so that neither has
   * the warmer machine.
   */
  static List<Measurement> watches(Bench bench, Progress progress) {
    List<Entry> photos = Bench.entries(bench.photos(progress), Modality.PHOTO);
    int newcomers = Math.min(NEWCOMERS, photos.size() / 4);
    List<Entry> sketches = Bench.entries(bench.pairs(600, progress), Modality.SKETCH);
    try (Lab quiet = bench.trainedLab(progress);
        Lab watching = bench.trainedLab(progress)) {
      Stream.of(quiet, watching)
          .forEach(
              lab ->
                  lab.enrolment()
                      .enrol("bench", photos.subList(newcomers, photos.size()), progress));
      List<Long> searches =
          watching
              .search()
              .runEach(
                  IntStream.range(0, OPEN_SEARCHES)
                      .mapToObj(i -> List.of(Probe.of(sketches.get(i % sketches.size()).source())))
                      .toList(),
                  SearchRequest.of("bench", Modality.SKETCH),
                  progress)
              .done()
              .stream()
              .map(answer -> answer.list().id())
              .toList();
      watching.watches().keepOpen(searches, Watches.usualExpiry());
      watching.watches().check(progress);

      double without = 0;
      double with = 0;
      double comparing = 0;
      for (List<Entry> batch :
          WorkShares.chunks(photos.subList(0, newcomers), Math.ceilDiv(newcomers, 4))) {
        without += enrol(quiet, batch, progress);
        with += enrol(watching, batch, progress);
        comparing += Stopwatch.seconds(() -> watching.watches().check(progress));
      }
      return List.of(
          new Measurement("Enrolling " + newcomers + " photos", without, "s"),
          new Measurement(
              "The same with " + OPEN_SEARCHES + " open searches", with / without, "times as long"),
          new Measurement(
              "Comparing them with those searches, when the alerts are next looked at",
              comparing,
              "s"),
          new Measurement("Alerts", watching.watches().alerts().size(), "raised"),
          new Measurement(
              "Alerts expected by chance",
              watching.watches().open().stream().mapToDouble(Watches.Standing::byChance).sum(),
              "raised"));
    }
  }

  private static double enrol(Lab lab, List<Entry> entries, Progress progress) {
    return Stopwatch.seconds(
        () -> {
          long before = lab.galleries().revision("bench");
          lab.enrolment().enrol("bench", entries, progress);
          lab.followUp("bench", before, progress);
        });
  }
}
