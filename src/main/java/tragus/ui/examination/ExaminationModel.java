package tragus.ui.examination;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import tragus.casework.examination.Drafts;
import tragus.core.Names;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.cases.Act;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Conclusion;
import tragus.records.cases.Draft;
import tragus.records.cases.Examined;
import tragus.records.cases.Observation;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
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
  private final Map<Drafts.Key, DraftModel> drafts = new HashMap<>();
  private @Nullable Shown shown;

  /** Where the examination stands. */
  sealed interface State {
    record Nothing() implements State {}

    record OutsideACase() implements State {}

    /** The analysis is the writer's own: another examiner's could steer them. */
    record Writing(
        DraftModel draft, boolean second, List<ProbeKind> kinds, List<Observation> analysis)
        implements State {}

    record AwaitingSecond() implements State {}

    record Complete(Examined examined) implements State {}
  }

  private record Shown(CandidateList list, Candidate candidate) {}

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

  /** Locks this opinion, unless a colleague's has put another candidate on show meanwhile. */
  void give(DraftModel draft) {
    Shown on = shown;
    if (on == null
        || !(state.get() instanceof State.Writing writing)
        || !writing.draft.equals(draft)) {
      job.problem()
          .set("Your opinion was not locked: a colleague answered on that candidate first.");
    } else {
      job.problem().set(draft.lacking(writing.kinds));
      if (job.problem().get().isEmpty()) {
        String examiner = draft.examiner.get();
        Draft written = draft.draft();
        job.write(
            () -> lab.opinions().give(examiner, on.list.id(), on.candidate.person(), written),
            () -> {
              draft.discard();
              drafts.values().remove(draft);
              desk.examiner().set(Names.plain(examiner));
              read();
              locked.run();
            });
      }
    }
  }

  void resolve(Examined on, Conclusion conclusion, String reasons, Runnable done) {
    job.write(
        () -> lab.opinions().resolve(on.list().id(), on.candidate().person(), conclusion, reasons),
        () -> {
          done.run();
          read();
        });
  }

  private void read() {
    Shown on = shown;
    if (on == null) {
      return;
    }
    String caseId = on.list.caseId();
    if (caseId == null) {
      job.forget();
      state.set(new State.OutsideACase());
      return;
    }
    long search = on.list.id();
    int person = on.candidate.person();
    Drafts.Key key = Drafts.Key.ofOpinion(search, person, lab.actor().name());
    record Given(int count, Examined examined, boolean awaitsMe, CaseFile file, Draft saved) {}
    job.load(
        () ->
            new Given(
                lab.opinions().count(search, person),
                lab.opinions().examined(search, person),
                lab.opinions().awaitingMe(on.list).contains(on.candidate),
                lab.cases().file(caseId),
                lab.drafts().read(key)),
        given -> {
          boolean writes =
              given.count == 0
                  || (given.count == 1 && given.awaitsMe && !desk.examiner().get().isEmpty());
          State next =
              writes
                  ? new State.Writing(
                      draft(key, on, given.saved),
                      given.count == 1,
                      given.file.kinds(on.list),
                      ownAnalysis(given.file, on.list))
                  : given.count == 1
                      ? new State.AwaitingSecond()
                      : new State.Complete(given.examined);
          if (!next.equals(state.get())) {
            state.set(next);
          }
        });
  }

  /** A draft outlives a look at another candidate, with what can be undone in it. */
  private DraftModel draft(Drafts.Key key, Shown on, Draft saved) {
    DraftModel known = drafts.get(key);
    if (known != null) {
      return known;
    }
    // What someone wrote before they gave the window their name is theirs.
    var unnamed = new Drafts.Key(key.about(), Actor.account().name());
    DraftModel before = drafts.get(unnamed);
    Draft start = saved;
    if (before != null
        && saved.equals(Draft.EMPTY)
        && (before.examiner.get().isBlank() || lab.actor().is(before.examiner.get()))) {
      start = before.draft();
      drafts.remove(unnamed);
    }
    var draft =
        new DraftModel(
            desk.tasks(),
            desk.examiner().get(),
            on.list.method().modality(),
            start,
            written -> lab.drafts().keep(key, written));
    if (before != null && !start.equals(saved)) {
      draft.save(start);
      before.discard();
    }
    drafts.put(key, draft);
    return draft;
  }

  private List<Observation> ownAnalysis(CaseFile file, CandidateList list) {
    return file.actions().reversed().stream()
        .filter(action -> lab.actor().is(action.examiner()))
        .flatMap(
            action ->
                action.act() instanceof Act.Analysed analysis
                        && Objects.equals(list.probes().getFirst().exhibit(), analysis.exhibit())
                    ? Stream.of(analysis.features())
                    : Stream.empty())
        .findFirst()
        .orElse(List.of());
  }
}
