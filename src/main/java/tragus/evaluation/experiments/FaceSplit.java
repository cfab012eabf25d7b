package tragus.evaluation.experiments;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.evaluation.experiments.FaceData.Image;
import tragus.evaluation.experiments.FaceData.Subject;
import tragus.evaluation.metrics.ScoreTable;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.Exemplar;

/** One division of the subjects into those who train and those who are searched for. */
record FaceSplit(List<Exemplar> training, List<Subject> gallery, List<Image> probes) {
  private static final int BATCH = 160;

  static int trainingCount(int subjects) {
    return subjects * 2 / 3;
  }

  static FaceSplit drawn(FaceData data, double unenrolledShare, Random random) {
    List<Subject> training = new ArrayList<>();
    List<Subject> test = new ArrayList<>();
    for (List<Subject> kind : List.of(data.paired(), data.unpaired())) {
      List<Subject> shuffled = shuffled(kind, random);
      int count = trainingCount(kind.size());
      training.addAll(shuffled.subList(0, count));
      test.addAll(shuffled.subList(count, kind.size()));
    }
    int paired = data.paired().size() - trainingCount(data.paired().size());
    return of(training, test, (int) (unenrolledShare * paired), data);
  }

  static FaceSplit untrained(FaceData data, double unenrolledShare, Random random) {
    List<Subject> test = shuffled(data.paired(), random);
    test.addAll(data.unpaired());
    return of(List.of(), test, (int) (unenrolledShare * data.paired().size()), data);
  }

  private static FaceSplit of(
      List<Subject> training, List<Subject> test, int unenrolled, FaceData data) {
    return new FaceSplit(
        training.stream().flatMap(Subject::exemplars).toList(),
        Stream.concat(test.stream().skip(unenrolled), data.distractors().stream())
            .filter(subject -> !subject.photos().isEmpty())
            .toList(),
        test.stream().flatMap(subject -> subject.probes().stream()).toList());
  }

  private static List<Subject> shuffled(List<Subject> subjects, Random random) {
    List<Subject> copy = new ArrayList<>(subjects);
    Collections.shuffle(copy, random);
    return copy;
  }

  /**
   * A table for each matcher. Neighbours with one kind of template share the work of making them.
   */
  List<ScoreTable> score(List<FaceMatcher> matchers, Progress progress) {
    List<ScoreTable> tables = new ArrayList<>();
    while (tables.size() < matchers.size()) {
      FaceMatcher first = matchers.get(tables.size());
      try (Arena arena = Arena.ofShared()) {
        References references = enrol(first, arena, progress);
        List<Query> queries = queries(first, progress);
        matchers.stream()
            .skip(tables.size())
            .takeWhile(matcher -> matcher.templateKind().equals(first.templateKind()))
            .map(
                matcher ->
                    matcher.fit(references, FitCache.NONE, progress).score(queries, progress))
            .forEach(scores -> tables.add(table(scores)));
      }
    }
    return tables;
  }

  private References enrol(FaceMatcher matcher, Arena arena, Progress progress) {
    List<Supplier<Description>> faces = new ArrayList<>();
    IntStream.Builder personOfRow = IntStream.builder();
    for (int person = 0; person < gallery.size(); person++) {
      for (Supplier<Description> face : usable(gallery.get(person).photos())) {
        faces.add(face);
        personOfRow.add(person);
      }
    }
    int bytes = matcher.templateBytes();
    MemorySegment rows = arena.allocate((long) bytes * faces.size(), 64);
    List<List<Supplier<Description>>> batches = batches(faces);
    Parallel.forEach(
        batches.size(),
        "Enrolling",
        progress,
        batch -> {
          long row = (long) batch * BATCH;
          for (Template template : matcher.asReferences(described(batches.get(batch)))) {
            rows.asSlice(row++ * bytes).copyFrom(template.bytes());
          }
        });
    return new References(rows, bytes, personOfRow.build().toArray(), gallery.size());
  }

  private List<Query> queries(FaceMatcher matcher, Progress progress) {
    return Parallel.map(
            batches(usable(probes)),
            "Preparing the probes",
            progress,
            batch -> matcher.asProbes(described(batch)))
        .stream()
        .flatMap(List::stream)
        .map(Query::of)
        .toList();
  }

  private ScoreTable table(List<Scores> ofUsableProbes) {
    var scores = ofUsableProbes.iterator();
    List<ScoreTable.Probe> rows = new ArrayList<>();
    for (Image probe : probes) {
      String subject = probe.entry().subject();
      String path = probe.entry().source().path().toString();
      rows.add(
          probe.description() == null
              ? ScoreTable.Probe.failed(subject, path, probe.entry().fields(), gallery.size())
              : new ScoreTable.Probe(
                  subject, path, probe.entry().fields(), scores.next().ofPerson()));
    }
    return new ScoreTable(gallery.stream().map(Subject::name).toList(), rows);
  }

  private static List<Supplier<Description>> usable(List<Image> images) {
    return images.stream().flatMap(image -> Stream.ofNullable(image.description())).toList();
  }

  private static <T> List<List<T>> batches(List<T> items) {
    return items.stream().gather(Gatherers.windowFixed(BATCH)).toList();
  }

  private static List<Description> described(List<Supplier<Description>> faces) {
    return faces.stream().map(Supplier::get).toList();
  }
}
