package tragus.evaluation.experiments;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tragus.core.Batch;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.io.manifest.Entry;
import tragus.recognition.Matcher;
import tragus.recognition.Template;
import tragus.recognition.ear.EarViews;
import tragus.samples.Samples;

/** The templates of a listing. Each scan is read once, and dropped, since one takes 4 MB. */
record EarScans(Map<Entry, Map<View, Timed>> templates, List<Rejection> rejected) {
  /** One way to make a template: a matcher, and how wrongly the ear is placed for it. */
  record View(Matcher matcher, double degrees, double back, double down) {
    static View of(Matcher matcher) {
      return new View(matcher, 0, 0, 0);
    }

    private Timed apply(Sample.Ear ear) {
      Sample placed = equals(of(matcher)) ? ear : EarViews.misplaced(ear, degrees, back, down);
      long start = System.nanoTime();
      Template template = matcher.probe(placed, Trace.NONE);
      return new Timed(template, (System.nanoTime() - start) / 1e9);
    }
  }

  record Timed(Template template, double seconds) {}

  static EarScans read(Batch<Entry> listing, List<View> views, Progress progress) {
    return read(listing, _ -> views, progress);
  }

  static EarScans read(Batch<Entry> listing, Function<Entry, List<View>> views, Progress progress) {
    Batch<Map.Entry<Entry, Map<View, Timed>>> read =
        Batch.of(
            listing.done(),
            entry -> entry.source().path(),
            "Reading scans",
            progress,
            entry -> Map.entry(entry, templatesOf(entry, views.apply(entry))));
    Map<Entry, Map<View, Timed>> templates = new HashMap<>();
    read.done().forEach(scan -> templates.put(scan.getKey(), scan.getValue()));
    List<Rejection> rejected = new ArrayList<>(listing.rejected());
    rejected.addAll(read.rejected());
    return new EarScans(templates, rejected);
  }

  private static Map<View, Timed> templatesOf(Entry entry, List<View> views) {
    if (!(Samples.load(entry.source()) instanceof Sample.Ear ear)) {
      throw new Problem("This is listed as a face, not as a range scan of an ear.");
    }
    Map<View, Timed> templates = new HashMap<>();
    views.forEach(view -> templates.computeIfAbsent(view, _ -> view.apply(ear)));
    return templates;
  }

  /** Empty for a scan that was rejected. */
  Optional<Timed> of(Entry entry, View view) {
    return Optional.ofNullable(templates.getOrDefault(entry, Map.of()).get(view));
  }
}
