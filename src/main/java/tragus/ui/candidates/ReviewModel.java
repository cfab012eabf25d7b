package tragus.ui.candidates;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import tragus.cases.Candidate;
import tragus.cases.CandidateList;
import tragus.service.Lab;
import tragus.ui.kit.Job;
import tragus.ui.kit.Tasks;

/**
 * The list under review, shared by Candidates and Compare. Decisions are saved as they are made,
 * except in a blind review, which saving ends.
 */
public final class ReviewModel {
  private static final int RECENT = 40;

  final ObjectProperty<List<CandidateList>> recent = new SimpleObjectProperty<>(List.of());

  /** The selected candidate's note, as it is being typed. */
  final StringProperty note = new SimpleStringProperty("");

  final Job listing;
  final Job loading;
  final Job picturing;
  final Job saving;

  private final ObjectProperty<@Nullable ShownList> shown = new SimpleObjectProperty<>();
  private final ObjectProperty<List<Likeness>> probes = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Decisions> decisions = new SimpleObjectProperty<>(Decisions.NONE);
  private final IntegerProperty selected = new SimpleIntegerProperty(-1);
  private final Map<Long, Decisions> unsavedBlind = new HashMap<>();
  private final Lab lab;

  private long wanted = -1;

  public ReviewModel(Lab lab, Tasks tasks) {
    this.lab = lab;
    loading = tasks.job();
    picturing = tasks.job();
    saving = tasks.job();
    listing = tasks.job();
    selected.subscribe(
        (before, _) -> {
          keepNote(before.intValue());
          Candidate now = candidate();
          note.set(now == null ? "" : decisions.get().note(now.person()));
        });
  }

  public void open(long search) {
    wanted = search;
    loading.load(() -> ShownList.read(lab, search), this::show);
  }

  /** Reads the open list again, since an erasure or a validation changes what it shows. */
  public void refresh() {
    listing.load(
        () -> lab.results().newest(RECENT),
        lists -> {
          recent.set(lists);
          if (wanted < 0 && !lists.isEmpty()) {
            open(lists.getFirst().id());
          }
        });
    if (wanted >= 0) {
      open(wanted);
    }
  }

  public void toggleMark() {
    Candidate candidate = candidate();
    if (candidate != null) {
      decide(made -> made.toggled(candidate.person()));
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
      saving.write(() -> lab.reviews().beginBlind(search), this::refresh);
    }
  }

  /** Saves the decisions, which ends a blind review. */
  void save() {
    keepNote();
    ShownList now = shown.get();
    if (now != null) {
      write(now);
    }
  }

  void export(Path file) {
    ShownList now = shown.get();
    if (now != null) {
      saving.write(() -> lab.reviews().export(now.list().id(), file), () -> {});
    }
  }

  /** Whether closing the window now would lose decisions. */
  public boolean hasUnsavedBlindDecisions() {
    return !unsavedBlind.isEmpty();
  }

  /** Its problem says why decisions were not saved. */
  public Job saving() {
    return saving;
  }

  public ReadOnlyObjectProperty<@Nullable ShownList> shown() {
    return shown;
  }

  /** Empty until they have been read. */
  public ReadOnlyObjectProperty<List<Likeness>> probes() {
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
    return now == null || index < 0 ? null : now.order().get(index);
  }

  private void show(ShownList next) {
    ShownList before = shown.get();
    CandidateList list = next.list();
    boolean sameSearch = before != null && before.list().id() == list.id();
    if (before == null || !sameSearch || before.blind() != next.blind()) {
      selected.set(-1);
      decisions.set(unsavedBlind.getOrDefault(list.id(), Decisions.of(next.review())));
    } else if (!before.list().equals(list)) {
      selected.set(-1);
      decisions.set(Decisions.of(next.review()));
    }
    if (before == null || !sameSearch || !before.list().probes().equals(list.probes())) {
      probes.set(List.of());
      picturing.load(
          () -> list.probes().stream().map(probe -> Likeness.of(lab.results(), probe)).toList(),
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
  }

  private void keepNote(int index) {
    Candidate candidate = candidateAt(index);
    if (candidate != null) {
      decide(made -> made.noted(candidate.person(), note.get()));
    }
  }

  private void decide(UnaryOperator<Decisions> change) {
    ShownList now = shown.get();
    Decisions changed = change.apply(decisions.get());
    if (now != null && !changed.equals(decisions.get())) {
      decisions.set(changed);
      if (now.blind()) {
        unsavedBlind.put(now.list().id(), changed);
      } else {
        write(now);
      }
    }
  }

  private void write(ShownList list) {
    long search = list.list().id();
    Decisions made = decisions.get();
    saving.write(
        () -> lab.reviews().save(search, made.marked(), made.notes(), made.noneOfThese()),
        () -> {
          if (list.blind()) {
            unsavedBlind.remove(search);
            refresh();
          }
        });
  }
}
