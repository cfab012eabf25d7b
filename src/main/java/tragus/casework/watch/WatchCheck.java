package tragus.casework.watch;

import java.lang.foreign.MemorySegment;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.validation.Validation;
import tragus.gallery.Arrivals;
import tragus.gallery.templates.WorkShares;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.ScoreBasis;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.people.Filter;
import tragus.records.people.Gallery;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.WatchProgress;
import tragus.search.FittedGallery;
import tragus.search.Repeats;
import tragus.search.SearchRequest;
import tragus.store.ImageTable;
import tragus.store.cache.DerivedFiles;
import tragus.store.workspace.Workspace;

/**
 * One comparison of the open searches with what has been enrolled since the last. It runs under the
 * writer lock. If it is cut short, the next one goes over the same ground, and raises no alert
 * twice.
 */
final class WatchCheck {
  /**
   * Each search of a pass holds a few numbers for every row, which bounds how many can share one.
   */
  private static final int ROWS_A_PASS = 32_000_000;

  private static final int MOST_A_PASS = 256;

  private final Workspace workspace;
  private final Repeats repeats;
  private final List<Validation> validations;
  private final Progress progress;
  private final WatchProgress last;
  private final Map<Long, Set<Long>> alertedImages = new HashMap<>();
  private final Map<Long, Long> behind = new HashMap<>();
  private final List<String> problems = new ArrayList<>();
  private int compared;
  private int alerts;

  /** An open search, ready to be scored against the images that came after a revision. */
  private record Armed(Watch watch, AlertRule rule, long after, long upTo, Query query) {
    boolean covers(long revision) {
      return revision > after && revision <= upTo;
    }
  }

  WatchCheck(
      Workspace workspace, Repeats repeats, List<Validation> validations, Progress progress) {
    this.workspace = workspace;
    this.repeats = repeats;
    this.validations = validations;
    this.progress = progress;
    last = progress(workspace);
    for (Action action : workspace.actions().ofAct(Act.Alerted.class)) {
      var raised = (Act.Alerted) action.act();
      alertedImages.computeIfAbsent(raised.watched(), _ -> new HashSet<>()).addAll(raised.images());
    }
  }

  static WatchProgress progress(Workspace workspace) {
    return workspace.watchProgress().newest(1).stream().findFirst().orElse(WatchProgress.NONE);
  }

  static Map<Long, Long> revisions(Workspace workspace) {
    return workspace.galleries().all().stream()
        .collect(Collectors.toMap(Gallery::id, Gallery::revision));
  }

  /** All that came after the oldest of some searches, which share a gallery and a kind of image. */
  static Arrivals arrivals(Workspace workspace, List<Watch> group) {
    Watch first = group.getFirst();
    return Arrivals.of(
        workspace.images(workspace.gallery(first.list().gallery().name())),
        first.reference(),
        group.stream().mapToLong(watch -> watch.list().gallery().revision()).min().orElseThrow());
  }

  private Collection<List<Watch>> groups() {
    return Watch.openSince(workspace, last.day()).stream()
        .collect(
            Collectors.groupingBy(
                watch -> List.of(watch.list().gallery().id(), watch.list().method()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  /**
   * Makes the models and templates that this desk lacks. That may take hours, and needs no writer
   * lock.
   */
  void prepare() {
    for (List<Watch> group : groups()) {
      try {
        if (isDue(group, arrivals(workspace, group))) {
          repeats.fitted(repeats.request(group.getFirst().list()), progress);
        }
      } catch (Problem _) {
        // The run meets it again, and tells of it.
      }
    }
  }

  /**
   * A search that has just been kept open has its templates made now, so that later checks are
   * quick.
   */
  private boolean isDue(List<Watch> group, Arrivals arrivals) {
    long newest = Arrays.stream(arrivals.revisionOfSlot()).max().orElse(0);
    return group.stream()
        .anyMatch(watch -> reached(watch) < newest || watch.action() > last.lastWatch());
  }

  Watches.Checked run() {
    long lastWatch = workspace.actions().ofAct(Act.Watched.class).getLast().id();
    for (List<Watch> group : groups()) {
      try {
        check(group);
      } catch (Problem problem) {
        fail(group, problem);
      }
    }
    // A search that is behind stays in view, even once it has expired.
    LocalDate day = behind.isEmpty() ? Workspace.now().toLocalDate() : last.day();
    var now = new WatchProgress(revisions(workspace), lastWatch, day, behind);
    if (!now.equals(last)) {
      workspace
          .watchProgress()
          .add(
              "Open searches compared with new enrolments: " + compared + ". Alerts: " + alerts,
              _ -> now);
    }
    return new Watches.Checked(compared, alerts, problems);
  }

  private void check(List<Watch> group) {
    Arrivals arrivals = arrivals(workspace, group);
    if (!isDue(group, arrivals)) {
      return;
    }
    long newest = Arrays.stream(arrivals.revisionOfSlot()).max().orElse(0);
    FittedGallery gallery = repeats.fitted(repeats.request(group.getFirst().list()), progress);
    List<Armed> armed =
        arm(group, gallery).stream().filter(one -> one.after < Math.min(newest, one.upTo)).toList();
    compared += armed.size();
    for (List<Armed> pass : passes(shortlisted(armed, gallery, arrivals), gallery.references())) {
      List<Scores> scores =
          gallery
              .searcher()
              .score(pass.stream().map(Armed::query).toList(), progress.within("Open searches"));
      workspace.write(
          () -> {
            IntStream.range(0, pass.size())
                .forEach(i -> raise(pass.get(i), scores.get(i), gallery, arrivals));
            return alerts;
          });
    }
  }

  private List<Armed> arm(List<Watch> group, FittedGallery gallery) {
    DerivedFiles derived = workspace.derived(gallery.gallery());
    String name =
        gallery.method().modality().spelling()
            + "-"
            + gallery.method().name()
            + (gallery.method().anySide() ? "-either" : "");
    Archive kept = derived.probes(gallery.algorithm(), name);
    Archive needed = made(group, kept, gallery);
    Map<Filter, BitSet> dropped = new HashMap<>();
    Map<LocalDate, Long> lastRevision = new HashMap<>();
    List<Armed> armed = new ArrayList<>();
    for (Watch watch : group) {
      CandidateList list = watch.list();
      try {
        List<Template> probes =
            IntStream.range(0, list.probes().size())
                .mapToObj(
                    i ->
                        new Template(
                            needed
                                .arrays()
                                .computeIfAbsent(
                                    key(list, i),
                                    _ ->
                                        repeats
                                            .template(list.probes().get(i), gallery.matcher())
                                            .bytes())))
                .toList();
        BitSet out =
            dropped.computeIfAbsent(
                list.filter(), filter -> repeats.dropped(gallery, filter).people());
        armed.add(
            new Armed(
                watch,
                AlertRule.of(list, validations),
                reached(watch),
                lastRevision.computeIfAbsent(
                    watch.until(), _ -> watch.lastRevision(workspace, gallery.gallery())),
                new Query(probes, person -> !out.get(person), Repeats.top(list))));
      } catch (Problem problem) {
        fail(List.of(watch), problem);
      }
    }
    if (!needed.arrays().keySet().equals(kept.arrays().keySet())) {
      derived.keepProbes(gallery.algorithm(), name, needed);
    }
    return armed;
  }

  /** The probes' templates, as far as they are kept or can be made. */
  private Archive made(List<Watch> group, Archive kept, FittedGallery gallery) {
    Map<String, MemorySegment> made = new ConcurrentHashMap<>();
    Parallel.forEach(
        group.size(),
        "Reading open searches",
        progress,
        w -> {
          CandidateList list = group.get(w).list();
          try {
            for (int i = 0; i < list.probes().size(); i++) {
              MemorySegment known = kept.arrays().get(key(list, i));
              made.put(
                  key(list, i),
                  known != null
                      ? known
                      : repeats.template(list.probes().get(i), gallery.matcher()).bytes());
            }
          } catch (Problem _) {
            // Arming that search meets the same problem, and tells it.
          }
        });
    return new Archive(new TreeMap<>(), new TreeMap<>(made));
  }

  private static String key(CandidateList list, int probe) {
    return list.id() + "-" + probe;
  }

  /**
   * Where a score depends on its two samples alone, the new images are scored by themselves, and
   * only a search whose recorded leader they beat goes on to the whole gallery.
   */
  private List<Armed> shortlisted(List<Armed> armed, FittedGallery gallery, Arrivals arrivals) {
    Method method = gallery.method();
    if (armed.isEmpty()
        || !method.equals(armed.getFirst().watch.list().method())
        || Methods.matchers(method.modality()).basis(method) != ScoreBasis.PAIR) {
      return armed;
    }
    int[] slots = arrivals.slotsAfter(armed.stream().mapToLong(Armed::after).min().orElseThrow());
    References fresh =
        References.of(
            Arrays.stream(slots).mapToObj(gallery.references()::template).toList(),
            IntStream.range(0, slots.length).toArray(),
            slots.length);
    Searcher searcher = gallery.matcher().fit(fresh, FitCache.NONE, progress);
    List<Armed> worthASearch = new ArrayList<>();
    for (List<Armed> pass : passes(armed, fresh)) {
      List<Scores> scores =
          searcher.score(
              pass.stream()
                  .map(
                      one ->
                          new Query(
                              one.query.probes(),
                              row ->
                                  one.covers(arrivals.revisionOfSlot()[slots[row]])
                                      && one.query
                                          .eligible()
                                          .test(arrivals.roster().personOfSlot()[slots[row]])))
                  .toList(),
              progress.within("Open searches"));
      for (int i = 0; i < pass.size(); i++) {
        Scores ofFresh = scores.get(i);
        float bar = Math.min(leader(pass.get(i), gallery), pass.get(i).rule.threshold(method));
        if (Arrays.stream(ofFresh.top(1)).anyMatch(row -> ofFresh.ofPerson()[row] >= bar)) {
          worthASearch.add(pass.get(i));
        }
      }
    }
    return worthASearch;
  }

  /** The best recorded score of an image that would still be compared. */
  private float leader(Armed armed, FittedGallery gallery) {
    ImageTable images = workspace.images(gallery.gallery());
    return armed.watch.list().candidates().stream()
        .filter(
            one ->
                armed.query.eligible().test(one.person())
                    && images.of(one.person()).stream()
                        .anyMatch(image -> image.id() == one.image()))
        .findFirst()
        .map(Candidate::score)
        .orElse(Float.NEGATIVE_INFINITY);
  }

  private void raise(Armed armed, Scores scores, FittedGallery gallery, Arrivals arrivals) {
    CandidateList watched = armed.watch.list();
    BitSet raising = armed.rule.raising(scores, arrivals, armed::covers, gallery.method());
    if (raising.isEmpty()) {
      return;
    }
    SearchRequest request = repeats.request(watched);
    ImageTable table = workspace.images(gallery.gallery());
    List<Long> images =
        Arrays.stream(scores.top(request.top()))
            .filter(raising::get)
            .map(person -> scores.bestRow()[person])
            .mapToObj(
                slot ->
                    table
                        .inSlots(armed.watch.reference(), slot, slot + 1)
                        .firstEntry()
                        .getValue()
                        .id())
            .filter(image -> !alertedImages.getOrDefault(watched.id(), Set.of()).contains(image))
            .toList();
    if (images.isEmpty() || !isSearchable(armed.watch)) {
      return;
    }
    int since = arrivals.peopleAfter(watched.gallery().revision()).cardinality();
    workspace.act(
        repeats.record(watched.probes(), request, gallery, scores),
        new Act.Alerted(watched.id(), images, since, armed.rule.byChance(since)),
        "Alert on the open search " + watched.id());
    alerts += images.size();
  }

  private boolean isSearchable(Watch watch) {
    try {
      repeats.requireSearchable(watch.list().probes(), watch.list().caseId());
      return true;
    } catch (Problem problem) {
      fail(List.of(watch), problem);
      return false;
    }
  }

  private void fail(List<Watch> watches, Problem problem) {
    watches.forEach(watch -> behind.put(watch.list().id(), reached(watch)));
    problems.add(
        "The open search "
            + watches.getFirst().list().id()
            + (watches.size() == 1 ? "" : ", and " + (watches.size() - 1) + " like it,")
            + " could not be compared with the new enrolments. "
            + problem.getMessage());
  }

  private long reached(Watch watch) {
    return last.reached(watch.list(), watch.action());
  }

  private static List<List<Armed>> passes(List<Armed> armed, References rows) {
    return WorkShares.chunks(armed, Math.min(MOST_A_PASS, ROWS_A_PASS / rows.count()));
  }
}
