package tragus.evaluation.experiments;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.experiments.EarScans.View;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.ScoreTable;
import tragus.io.manifest.Entry;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Searcher;
import tragus.recognition.Template;

/** One matcher fitted to the gallery of one split. A scan that failed counts as a miss. */
final class EarTrial {
  private final String method;
  private final EarSplit split;
  private final EarScans scans;
  private final Progress progress;
  private final Searcher searcher;

  EarTrial(Matcher matcher, EarSplit split, EarScans scans, Progress progress) {
    this.method = matcher.method();
    this.split = split;
    this.scans = scans;
    this.progress = progress;
    searcher = matcher.fit(gallery(View.of(matcher), split, scans), FitCache.NONE, progress);
  }

  private static References gallery(View view, EarSplit split, EarScans scans) {
    Map<String, Integer> numbers = new HashMap<>();
    split.people().forEach(subject -> numbers.put(subject, numbers.size()));
    List<Template> templates = new ArrayList<>();
    var people = IntStream.builder();
    for (Entry entry : split.gallery()) {
      scans
          .of(entry, view)
          .ifPresent(
              timed -> {
                templates.add(timed.template());
                people.add(numbers.getOrDefault(entry.subject(), References.NOBODY));
              });
    }
    if (templates.isEmpty()) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "No scan could be enrolled. " + scans.rejected().getFirst());
    }
    return References.of(templates, people.build().toArray(), split.people().size());
  }

  /** As in the paper, a probe's time is its feature and its search, without finding the ear. */
  Run run(View view) {
    var seconds = new DoubleAdder();
    var searched = new LongAdder();
    List<ScoreTable.Probe> rows =
        Parallel.map(
            split.probes(),
            "Searching by " + method,
            progress,
            entry -> {
              String path = entry.source().path().toString();
              EarScans.Timed probe = scans.of(entry, view).orElse(null);
              if (probe == null) {
                return ScoreTable.Probe.failed(
                    entry.subject(), path, entry.fields(), split.people().size());
              }
              long start = System.nanoTime();
              List<Query> query = List.of(Query.of(probe.template()));
              float[] scores = searcher.score(query, Progress.NONE).getFirst().ofPerson();
              seconds.add(probe.seconds() + (System.nanoTime() - start) / 1e9);
              searched.increment();
              return new ScoreTable.Probe(entry.subject(), path, entry.fields(), scores);
            });
    return new Run(
        method, List.of(new ScoreTable(split.people(), rows)), seconds.sum() / searched.sum());
  }
}
