package tragus.ui.candidates;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.Destination;
import tragus.lab.Lab;
import tragus.records.cases.Act;
import tragus.records.cases.Decisions;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.ui.candidates.BlindSittings.Sitting;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.methods.SampleViewers;

/**
 * The list under review, shared by Candidates and Compare. Decisions are saved as they are made,
 * except in a blind review, which saving ends.
 */
public final class ReviewModel {
  private static final int RECENT = 40;

  final ObjectProperty<List<CandidateList>> recent = new SimpleObjectProperty<>(List.of());

  /** The selected candidate's note, as it is being typed. */
  final StringProperty note = new SimpleStringProperty("");

  final BooleanProperty markedOnly = new SimpleBooleanProperty();

  final ObjectProperty<Since> since = new SimpleObjectProperty<>(Since.NOTHING);

  final Job listing;
  final Job loading;
  final Job picturing;
  final Job saving;

  private final ObjectProperty<@Nullable ShownList> shown = new SimpleObjectProperty<>();
  private final ObjectProperty<List<DisplayedSample>> probes =
      new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Decisions> decisions = new SimpleObjectProperty<>(Decisions.NONE);
  private final IntegerProperty selected = new SimpleIntegerProperty(-1);
  private final BlindSittings sittings;
  private final UnsentDecisions unsent;
  private final Lab lab;

  private long wanted = -1;

  public ReviewModel(Lab lab, Tasks tasks) {
    this.lab = lab;
    loading = tasks.job();
    picturing = tasks.job();
    saving = tasks.job();
    listing = tasks.job();
    markedOnly.subscribe((_, _) -> refresh());
    sittings = new BlindSittings(lab);
    unsent = new UnsentDecisions(lab, saving, this::refresh);
    loading.whenShutOut(this::close);
    selected.subscribe(
        (before, _) -> {
          keepNote(before.intValue());
          Candidate now = candidate();
          note.set(now == null ? "" : decisions.get().note(now.person()));
        });
  }

  public void open(long search) {
    boolean another = wanted != search;
    wanted = search;
    if (another) {
      markedOnly.set(false);
    }
    Optional<Sitting> sitting = sittings.of(search);
    boolean narrowed = markedOnly.get();
    loading.load(
        () -> {
          Act.BeganBlindReview held =
              sitting
                  .filter(one -> one.goesOn(lab.reviews().reviewer(search)))
                  .map(Sitting::began)
                  .orElse(null);
          ShownList next = ShownList.read(lab, search, narrowed, held);
          return Map.entry(next, Since.read(lab, next));
        },
        read -> {
          since.set(read.getValue());
          show(read.getKey());
        });
  }

  private void close() {
    shown.set(null);
    selected.set(-1);
    decisions.set(Decisions.NONE);
    picturing.forget();
    probes.set(List.of());
    since.set(Since.NOTHING);
    sittings.end(wanted);
    wanted = -1;
  }

  /** Saves what was decided while the server was away, or as a blind review began. */
  public void resend() {
    unsent.retry();
  }

  /** Reads the open list again, since an erasure or a validation changes what it shows. */
  public void refresh() {
    listing.load(
        () -> lab.results().newest(RECENT),
        lists -> {
          recent.set(lists);
          // A colleague's list opens only when asked for: whoever has seen it is no longer blind to
          // it.
          lists.stream()
              .filter(list -> wanted < 0 && (!lab.isShared() || lab.actor().is(list.examiner())))
              .findFirst()
              .ifPresent(list -> open(list.id()));
        });
    if (wanted >= 0) {
      open(wanted);
    }
  }

  public void toggleMark() {
    Candidate candidate = candidate();
    if (candidate != null) {
      boolean mark = !decisions.get().marked().contains(candidate.person());
      decide(made -> made.marking(candidate.person(), mark));
    }
  }

  void noneOfThese(boolean none) {
    decide(made -> made.withNone(none));
  }

  /** Takes over what has been typed as the selected candidate's note. */
  public void keepNote() {
    keepNote(selected.get());
  }

  void beginBlind() {
    ShownList now = shown.get();
    if (now != null) {
      selected.set(-1);
      long search = now.list().id();
      saving.write(() -> lab.reviews().beginBlindLettered(search), this::refresh);
    }
  }

  /** Saves the decisions of a blind review, and reveals the list. */
  void save() {
    keepNote();
    ShownList now = shown.get();
    if (now != null && now.review().blind()) {
      long search = now.list().id();
      Decisions made = decisions.get();
      saving.write(
          () -> {
            // Whoever only waited for a colleague's review has nothing to put on record.
            if (!made.equals(Decisions.NONE) || lab.reviews().of(search).blind()) {
              lab.reviews().saveBlind(search, made);
            }
          },
          () -> {
            sittings.end(search);
            resend();
            refresh();
          });
    }
  }

  void export(Path file) {
    ShownList now = shown.get();
    if (now != null) {
      saving.write(
          () ->
              lab.reviews()
                  .export(
                      now.list().id(),
                      Destination.of(file),
                      now.order().size() < now.list().candidates().size()),
          () -> {});
    }
  }

  /** Whether closing the window now would lose decisions. */
  public boolean hasUnsavedBlindDecisions() {
    return sittings.holdDecisions();
  }

  /** The same for marks and notes that wait to be saved. */
  public boolean hasUnsentDecisions() {
    return unsent.areWaiting();
  }

  /** Its problem says why decisions were not saved. */
  public Job saving() {
    return saving;
  }

  public ReadOnlyObjectProperty<@Nullable ShownList> shown() {
    return shown;
  }

  /** Empty until they have been read. */
  public ReadOnlyObjectProperty<List<DisplayedSample>> probes() {
    return probes;
  }

  public ReadOnlyObjectProperty<Decisions> decisions() {
    return decisions;
  }

  /** An index into the shown order, or −1: nobody is selected until the examiner selects them. */
  public IntegerProperty selected() {
    return selected;
  }

  public @Nullable Candidate candidate() {
    return candidateAt(selected.get());
  }

  private @Nullable Candidate candidateAt(int index) {
    ShownList now = shown.get();
    return now == null || index < 0 || index >= now.order().size() ? null : now.order().get(index);
  }

  private void show(ShownList next) {
    ShownList before = shown.get();
    CandidateList list = next.list();
    boolean sameSearch = before != null && before.list().id() == list.id();
    Decisions stored = decisionsOn(next);
    Candidate chosen = sameSearch && before != null && before.secondLook() ? candidate() : null;
    if (before == null
        || !sameSearch
        || before.blind() != next.blind()
        || !before.order().equals(next.order())) {
      selected.set(-1);
      decisions.set(stored);
    } else {
      adopt(stored);
    }
    if (before == null || !sameSearch || !before.list().probes().equals(list.probes())) {
      probes.set(List.of());
      picturing.load(
          () ->
              list.probes().stream()
                  .map(
                      probe ->
                          SampleViewers.of(list.method().modality())
                              .display(lab.results().open(probe), probe.original().synthetic()))
                  .toList(),
          probes::set);
    }
    // Saved decisions alone are no reason to draw the list again under the examiner's hand.
    if (before == null
        || !before.list().equals(list)
        || !before.order().equals(next.order())
        || before.blind() != next.blind()
        || !before.standing().explanation().equals(next.standing().explanation())) {
      shown.set(next);
    }
    if (!next.takesDecisions() && selected.get() < 0) {
      selected.set(0);
    } else if (chosen != null && selected.get() < 0) {
      selected.set(next.order().indexOf(chosen));
    }
  }

  private Decisions decisionsOn(ShownList next) {
    long search = next.list().id();
    Act.BeganBlindReview began = next.review().began();
    if (next.secondLook()) {
      return Decisions.NONE;
    }
    if (began == null) {
      sittings.end(search);
      return unsent.over(search, Decisions.of(next.review()));
    }
    return sittings.resume(search, began);
  }

  /** Takes over what others have saved, but not under a note that is being typed. */
  private void adopt(Decisions stored) {
    Candidate now = candidate();
    boolean typing = now != null && !note.get().strip().equals(decisions.get().note(now.person()));
    decisions.set(stored);
    if (now != null && !typing && !note.get().strip().equals(stored.note(now.person()))) {
      note.set(stored.note(now.person()));
    }
  }

  private void keepNote(int index) {
    Candidate candidate = candidateAt(index);
    if (candidate != null) {
      String typed = note.get();
      decide(made -> made.noted(candidate.person(), typed));
    }
  }

  private void decide(UnaryOperator<Decisions> change) {
    ShownList now = shown.get();
    Decisions changed = change.apply(decisions.get());
    if (now != null && now.takesDecisions() && !changed.equals(decisions.get())) {
      decisions.set(changed);
      Act.BeganBlindReview began = now.review().began();
      if (began != null) {
        sittings.keep(now.list().id(), began, changed);
      } else {
        unsent.add(now.list().id(), change);
      }
    }
  }
}
