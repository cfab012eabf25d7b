package tragus.ui.examination;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.lab.Lab;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Examined;
import tragus.records.cases.Observation;
import tragus.records.cases.Opinion;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.ui.jobs.Job;
import tragus.ui.kit.WindowContext;

/**
 * The opinions on one candidate. Anyone can type any name, so a first opinion that stands alone is
 * never read into the window at all, not even for its author.
 */
final class ExaminationModel {
  final ObjectProperty<State> state = new SimpleObjectProperty<>(new State.Nothing());
  final Job job;

  private final Lab lab;
  private final WindowContext desk;
  private final Runnable locked;
  private final Map<Key, OpinionDraft> drafts = new HashMap<>();
  private @Nullable Shown shown;

  /** Where the examination stands. */
  sealed interface State {
    record Nothing() implements State {}

    record OutsideACase() implements State {}

    record Writing(OpinionDraft draft, boolean second) implements State {}

    record AwaitingSecond() implements State {}

    record Complete(Examined examined) implements State {}
  }

  private record Shown(CandidateList list, Candidate candidate) {}

  /** With the examiner, so that nobody is handed another's draft. */
  private record Key(long search, int person, boolean second, String examiner) {}

  /** {@code locked} hears of each opinion that has been given. */
  ExaminationModel(Lab lab, WindowContext desk, Runnable locked) {
    this.lab = lab;
    this.desk = desk;
    this.locked = locked;
    job = desk.tasks().job();
    desk.examiner().subscribe((_, _) -> read());
  }

  void show(CandidateList list, Candidate candidate) {
    var next = new Shown(list, candidate);
    if (!next.equals(shown)) {
      shown = next;
      state.set(new State.Nothing());
    }
    read();
  }

  boolean hasUnlockedDraft() {
    return drafts.values().stream().anyMatch(OpinionDraft::begun);
  }

  /** Locks the opinion that is being written. */
  void give() {
    Shown on = shown;
    if (on != null && state.get() instanceof State.Writing(OpinionDraft draft, boolean second)) {
      Conclusion conclusion = draft.conclusion.get();
      job.problem().set(draft.lacking());
      if (conclusion != null && draft.lacking().isEmpty()) {
        String examiner = draft.examiner.get();
        List<Observation> checklist = draft.checklist();
        String reasons = draft.reasons.get();
        job.write(
            () ->
                lab.opinions()
                    .give(
                        examiner,
                        on.list.id(),
                        on.candidate.person(),
                        checklist,
                        conclusion,
                        reasons),
            () -> {
              drafts.remove(key(on, second));
              desk.examiner().set(Names.plain(examiner));
              read();
              locked.run();
            });
      }
    }
  }

  private void read() {
    Shown on = shown;
    if (on == null) {
      return;
    }
    if (on.list.caseId() == null) {
      job.forget();
      state.set(new State.OutsideACase());
      return;
    }
    long search = on.list.id();
    int person = on.candidate.person();
    record Given(int count, List<Opinion> visible, boolean awaitsMe) {}
    job.load(
        () ->
            new Given(
                lab.opinions().count(search, person),
                lab.opinions().visibleTo("", search, person),
                lab.opinions().awaitingMe(on.list).contains(on.candidate)),
        given -> {
          State next =
              switch (given.count) {
                case 0 -> writing(on, false);
                case 1 ->
                    given.awaitsMe && !desk.examiner().get().isEmpty()
                        ? writing(on, true)
                        : new State.AwaitingSecond();
                default -> new State.Complete(new Examined(on.list, on.candidate, given.visible));
              };
          if (!next.equals(state.get())) {
            state.set(next);
          }
        });
  }

  /** A draft outlives a look at another candidate. */
  private State writing(Shown on, boolean second) {
    return new State.Writing(
        drafts.computeIfAbsent(
            key(on, second),
            _ -> new OpinionDraft(desk.examiner().get(), on.list.method().modality())),
        second);
  }

  private Key key(Shown on, boolean second) {
    return new Key(on.list.id(), on.candidate.person(), second, desk.examiner().get());
  }
}
