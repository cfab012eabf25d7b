package tragus.evaluation.validation;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.evaluation.metrics.ScoreTable;
import tragus.gallery.templates.WorkShares;
import tragus.io.manifest.Entry;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.NetworkShelf;
import tragus.samples.Samples;
import tragus.search.FittedGallery;

/**
 * Searches every probe with its mate enrolled, and then one probe of each person without.
 *
 * <p>Striking the mate from a finished list would not do: LC-KSVD and min-max fusion score
 * strangers lower while the mate is there. So a few people at a time really leave the gallery, and
 * the method is fitted again. One probe a person keeps the alerts independent.
 */
final class ValidationTrial {

  private static final int QUERIES_A_PASS = 32;

  private record Ready(Entry entry, Template template) {}

  private final Matcher matcher;
  private final NetworkShelf networks;
  private final Progress progress;
  private final List<Rejection> rejected = new ArrayList<>();
  private final List<ScoreTable.Probe> rows = new ArrayList<>();

  /** Who is in the table: the gallery's people in their order, then the manifest's. */
  private final List<String> people = new ArrayList<>();

  private final Map<String, Integer> columns = new HashMap<>();

  private ValidationTrial(Matcher matcher, NetworkShelf networks, Progress progress) {
    this.networks = networks;
    this.matcher = matcher;
    this.progress = progress;
  }

  static ValidationTrial run(
      ValidationSet set,
      @Nullable FittedGallery enrolled,
      Matcher matcher,
      NetworkShelf networks,
      Progress progress) {
    var trial = new ValidationTrial(matcher, networks, progress);
    References gallery = trial.gallery(set, enrolled);
    List<Ready> probes =
        trial.ready(set.probes(), "Reading probes", s -> matcher.probe(s, Trace.NONE));
    trial.searchWithMates(gallery, set.probes(), probes);
    trial.searchWithoutMates(gallery, probes);
    return trial;
  }

  ScoreTable table() {
    return new ScoreTable(people, rows);
  }

  List<Rejection> rejected() {
    return rejected;
  }

  private References gallery(ValidationSet set, @Nullable FittedGallery enrolled) {
    int[] storedColumns = enrolled == null ? new int[0] : enter(enrolled, set.numbers());
    for (Entry entry : set.references()) {
      if (columns.putIfAbsent(entry.subject(), people.size()) == null) {
        people.add(entry.subject());
      }
    }
    ScoreTable.requireRoom(2L * set.probes().size(), people.size(), "The validation");
    List<Ready> added =
        ready(
            set.references(), "Reading references", s -> matcher.references(List.of(s)).getFirst());
    int[] personOfRow = Arrays.copyOf(storedColumns, storedColumns.length + added.size());
    if (personOfRow.length == 0) {
      throw new Problem(Problem.Code.NOT_ENOUGH_DATA, "None of the photos could be used.")
          .after(rejected);
    }
    long width = matcher.templateBytes();
    MemorySegment templates = Arena.ofAuto().allocate(width * personOfRow.length, 64);
    if (enrolled != null) {
      templates.copyFrom(enrolled.references().rows().asSlice(0, width * storedColumns.length));
    }
    for (int row = storedColumns.length; row < personOfRow.length; row++) {
      Ready reference = added.get(row - storedColumns.length);
      templates.asSlice(width * row).copyFrom(reference.template.bytes());
      personOfRow[row] = column(reference);
    }
    return new References(templates, matcher.templateBytes(), personOfRow, people.size());
  }

  /**
   * Gives the gallery's people their columns, and returns that of each row. Strangers stay unnamed.
   */
  private int[] enter(FittedGallery enrolled, Map<String, Integer> numbers) {
    int[] present = enrolled.roster().people().stream().toArray();
    Arrays.stream(present).forEach(number -> people.add("gallery-person-" + number));
    numbers.forEach(
        (subject, number) -> {
          int column = Arrays.binarySearch(present, number);
          people.set(column, subject);
          columns.put(subject, column);
        });
    return Arrays.stream(enrolled.references().personOfRow())
        .map(number -> number == References.NOBODY ? number : Arrays.binarySearch(present, number))
        .toArray();
  }

  private List<Ready> ready(List<Entry> entries, String stage, Function<Sample, Template> make) {
    Batch<Ready> batch =
        Batch.of(
            entries,
            entry -> entry.source().path(),
            stage,
            progress,
            entry -> new Ready(entry, make.apply(Samples.load(entry.source(), networks))));
    rejected.addAll(batch.rejected());
    return batch.done();
  }

  private void searchWithMates(References gallery, List<Entry> listed, List<Ready> probes) {
    search(gallery, probes.stream().filter(p -> column(p) >= 0).toList(), "", progress);
    Set<Entry> usable = new HashSet<>(probes.stream().map(Ready::entry).toList());
    for (Entry entry : listed) {
      if (!usable.contains(entry) && columns.containsKey(entry.subject())) {
        String path = entry.source().path().toString();
        rows.add(ScoreTable.Probe.failed(entry.subject(), path, entry.fields(), people.size()));
      }
    }
  }

  private void searchWithoutMates(References gallery, List<Ready> probes) {
    Set<String> seen = new HashSet<>();
    List<Ready> firsts = probes.stream().filter(p -> seen.add(p.entry.subject())).toList();
    int most =
        firsts.stream()
            .mapToInt(p -> Methods.matchers(p.entry.source().modality()).validationFolds())
            .min()
            .orElse(1);
    // In a gallery far larger than the test, all can leave at once and it is still nearly full.
    int folds =
        Math.min(firsts.size(), Math.min(most, Math.ceilDiv(most * firsts.size(), people.size())));
    for (int fold = 0; fold < folds; fold++) {
      List<Ready> absent = new ArrayList<>();
      var gone = new BitSet();
      for (int i = fold; i < firsts.size(); i += folds) {
        absent.add(firsts.get(i));
      }
      absent.stream().mapToInt(this::column).filter(column -> column >= 0).forEach(gone::set);
      int[] remaining =
          Arrays.stream(gallery.personOfRow())
              .map(person -> person >= 0 && gone.get(person) ? References.NOBODY : person)
              .toArray();
      search(
          new References(gallery.rows(), gallery.rowBytes(), remaining, gallery.people()),
          absent,
          " (not enrolled)",
          progress.within("Without mates, round " + (fold + 1) + " of " + folds));
    }
  }

  private void search(References gallery, List<Ready> probes, String suffix, Progress part) {
    Searcher searcher = matcher.fit(gallery, FitCache.NONE, part);
    int done = 0;
    for (List<Ready> pass : WorkShares.chunks(probes, QUERIES_A_PASS)) {
      int before = done;
      Progress overall =
          (_, step, steps) ->
              part.report(
                  "Searching", before + pass.size() * step / Math.max(1, steps), probes.size());
      overall.report("", 0, 1);
      List<Scores> scores =
          searcher.score(pass.stream().map(probe -> Query.of(probe.template)).toList(), overall);
      for (int i = 0; i < pass.size(); i++) {
        Entry entry = pass.get(i).entry;
        rows.add(
            new ScoreTable.Probe(
                entry.subject() + suffix,
                entry.source().path().toString(),
                entry.fields(),
                scores.get(i).ofPerson(),
                !suffix.isEmpty() && column(pass.get(i)) >= 0));
      }
      done += pass.size();
    }
  }

  private int column(Ready one) {
    return columns.getOrDefault(one.entry.subject(), -1);
  }
}
