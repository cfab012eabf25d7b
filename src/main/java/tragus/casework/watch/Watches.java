package tragus.casework.watch;

import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.validation.Validation;
import tragus.evaluation.validation.Validations;
import tragus.gallery.Arrivals;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.cases.Review;
import tragus.records.people.Merges;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.WatchProgress;
import tragus.search.Policy;
import tragus.search.Repeats;
import tragus.search.SearchHistory;
import tragus.store.PersonTable;
import tragus.store.workspace.Workspace;

/** Keeps unsolved searches open, so that they wake up when the right person is enrolled. */
public final class Watches {
  private static final Period USUAL_TERM = Period.ofYears(1);

  /** One window's checks take turns, so that none finds another in its way and shows too little. */
  private static final Object TURN = new Object();

  private final Workspace workspace;
  private final Repeats repeats;
  private final Validations validations;

  /**
   * An open search and what has come of it.
   *
   * @param enrolledSince how many people have gained an image since the search
   * @param byChance how many alerts as many strangers would have raised
   * @param behind whether it could not be compared with the latest enrolments
   */
  public record Standing(
      Watch watch, int enrolledSince, int alerts, double byChance, boolean behind) {}

  /**
   * Someone enrolled later who ranks high in an open search.
   *
   * @param list the search that was recorded for it
   * @param examiner whom it is for
   */
  public record Alert(
      Act.Alerted raised, CandidateList list, Candidate candidate, String examiner, Review review) {
    /** It is dealt with once an examiner has saved a decision on its list. */
    public boolean reviewed() {
      return review.saved() != null;
    }
  }

  /**
   * What one comparison with the new enrolments came to.
   *
   * @param problems why some searches could not be compared; they are tried again next time
   */
  public record Checked(int searches, int alerts, List<String> problems) {
    public static final Checked NOTHING = new Checked(0, 0, List.of());

    /** A long change to a gallery was under way. */
    public static final Checked PUT_OFF =
        new Checked(
            0,
            0,
            List.of(
                "A gallery is being changed, so the latest enrolments have not been compared with the open searches yet."));
  }

  public Watches(Workspace workspace, Repeats repeats, Validations validations) {
    this.workspace = workspace;
    this.repeats = repeats;
    this.validations = validations;
  }

  /** The day until which a search is kept open unless another is given. */
  public static LocalDate usualExpiry() {
    return Workspace.now().toLocalDate().plus(USUAL_TERM);
  }

  /**
   * Keeps searches open, or gives them a new expiry. {@link #check} covers those enrolled since
   * them.
   */
  public void keepOpen(List<Long> searches, LocalDate until) {
    if (until.isBefore(Workspace.now().toLocalDate())) {
      throw new Problem("The expiry, " + until + ", has passed. Give a day from today on.");
    }
    workspace.write(
        () ->
            searches.stream()
                .distinct()
                .map(workspace::search)
                .map(
                    list -> {
                      Repeats.requireASearch(list);
                      Repeats.requireNotBlind(workspace, list);
                      new Policy(workspace).requireAllowed(list.method().modality());
                      repeats.requireSearchable(list.probes(), list.caseId());
                      return workspace.act(
                          list, new Act.Watched(until), "Kept open until " + until);
                    })
                .toList());
  }

  /** Those who were enrolled while they were open raise their alerts first. */
  public Checked close(List<Long> searches, Progress progress) {
    Checked last = check(progress);
    workspace.write(
        () ->
            searches.stream()
                .distinct()
                .map(workspace::search)
                .map(
                    list -> {
                      if (openUntil(list.id()).isEmpty()) {
                        throw new Problem(
                            Problem.Code.CONFLICT, "Search " + list.id() + " is not kept open.");
                      }
                      return workspace.act(list, new Act.Unwatched(), "No longer kept open");
                    })
                .toList());
    return last;
  }

  /** Empty unless the search is open today. */
  public Optional<LocalDate> openUntil(long search) {
    return workspace.actions().ofSearch(search).reversed().stream()
        .map(Action::act)
        .filter(act -> act instanceof Act.Watched || act instanceof Act.Unwatched)
        .findFirst()
        .flatMap(
            act ->
                act instanceof Act.Watched watched
                    ? Optional.of(watched.until())
                    : Optional.empty())
        .filter(until -> !until.isBefore(Workspace.now().toLocalDate()));
  }

  /** Whether {@link #check} has anything to do. */
  public boolean isCheckDue() {
    List<Action> watched = workspace.actions().ofAct(Act.Watched.class);
    WatchProgress last = WatchCheck.progress(workspace);
    return !watched.isEmpty()
        && workspace.store().isWritable()
        && (watched.getLast().id() > last.lastWatch()
            || !last.behind().isEmpty()
            || !last.revisions().equals(WatchCheck.revisions(workspace)));
  }

  /**
   * Compares the open searches with whatever was enrolled since they last were. Whoever looks at
   * the alerts calls it, so that no enrolment waits for it.
   */
  public Checked check(Progress progress) {
    return isCheckDue()
        ? workspace.withWriterLock(
            progress, () -> new WatchCheck(workspace, repeats, validations.all(), progress).run())
        : Checked.NOTHING;
  }

  /** The same for a reader, who is told if it must wait for a long change to end. */
  public Checked checkIfFree(Progress progress) {
    synchronized (TURN) {
      if (!isCheckDue()) {
        return Checked.NOTHING;
      }
      var prepares = new AtomicBoolean();
      workspace.ifWriterLockFree(() -> prepares.set(workspace.store().server().isPresent()));
      if (prepares.get()) {
        new WatchCheck(workspace, repeats, validations.all(), progress).prepare();
      }
      var checked = new AtomicReference<>(Checked.PUT_OFF);
      workspace.ifWriterLockFree(() -> checked.set(check(progress)));
      return Objects.requireNonNull(checked.get());
    }
  }

  /** The searches that are open today, oldest first. */
  public List<Standing> open() {
    List<Validation> validated = validations.all();
    Set<Long> behind = WatchCheck.progress(workspace).behind().keySet();
    Map<Long, Integer> alerts = new HashMap<>();
    for (Action action : workspace.actions().ofAct(Act.Alerted.class)) {
      var raised = (Act.Alerted) action.act();
      alerts.merge(raised.watched(), raised.images().size(), Integer::sum);
    }
    List<Standing> all = new ArrayList<>();
    for (List<Watch> group :
        Watch.open(workspace).stream()
            .collect(
                Collectors.groupingBy(
                    watch -> List.of(watch.list().gallery().id(), watch.reference())))
            .values()) {
      Arrivals arrivals = workspace.read(() -> WatchCheck.arrivals(workspace, group));
      Map<Long, Integer> since = new HashMap<>();
      for (Watch watch : group) {
        int people =
            since.computeIfAbsent(
                watch.list().gallery().revision(),
                revision -> arrivals.peopleAfter(revision).cardinality());
        long search = watch.list().id();
        all.add(
            new Standing(
                watch,
                people,
                alerts.getOrDefault(search, 0),
                AlertRule.of(watch.list(), validated).byChance(people),
                behind.contains(search)));
      }
    }
    all.sort(Comparator.comparingLong(one -> one.watch.list().id()));
    return all;
  }

  /** How many alerts the open searches have raised, beside how many strangers would have. */
  public static String chanceInWords(List<Standing> open) {
    return String.format(
        Locale.ROOT,
        "Open searches: %,d. Their alerts so far: %,d. Chance alone gives about %s, so an alert by itself is no evidence.",
        open.size(),
        open.stream().mapToInt(Standing::alerts).sum(),
        SearchHistory.expected(open.stream().mapToDouble(Standing::byChance).sum()));
  }

  /** Newest first, and without people who have been erased. */
  public List<Alert> alerts() {
    Map<Long, Action> watched = new HashMap<>();
    workspace
        .actions()
        .ofAct(Act.Watched.class)
        .forEach(action -> watched.put(Objects.requireNonNull(action.search()), action));
    Map<Long, Merges> merges = new HashMap<>();
    List<Alert> alerts = new ArrayList<>();
    for (Action action : workspace.actions().ofAct(Act.Alerted.class).reversed()) {
      var raised = (Act.Alerted) action.act();
      CandidateList list = workspace.search(Objects.requireNonNull(action.search()));
      PersonTable people = workspace.people(workspace.gallery(list.gallery().name()));
      Merges merged =
          merges.computeIfAbsent(
              list.gallery().id(), gallery -> new Merges(workspace.changes(gallery)));
      Review review = Review.of(workspace.actions().ofSearch(list.id()));
      String examiner =
          Watch.examinerOf(workspace, Objects.requireNonNull(watched.get(raised.watched())));
      SearchHistory.raising(list, raised).stream()
          .filter(one -> people.subject(merged.survivor(one.person())).isPresent())
          .forEach(one -> alerts.add(new Alert(raised, list, one, examiner, review)));
    }
    return alerts;
  }
}
