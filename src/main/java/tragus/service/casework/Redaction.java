package tragus.service.casework;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tragus.cases.Act;
import tragus.cases.Action;
import tragus.cases.Candidate;
import tragus.cases.CandidateList;
import tragus.cases.SearchedProbe;
import tragus.store.Workspace;

/** Takes an erased person out of the searches and notes that belong to no case. */
final class Redaction {
  private Redaction() {}

  /** Returns how many lists changed. Ranks and scores stay, so the others keep their places. */
  static int apply(Workspace workspace, Traces traces) {
    List<CandidateList> changed = new ArrayList<>();
    workspace
        .searches()
        .forEach(
            list -> {
              CandidateList without = without(list, traces);
              if (list.caseId() == null && !without.equals(list)) {
                changed.add(without);
              }
            });
    changed.forEach(list -> workspace.searches().redact(Workspace.user(), list.id(), list));

    for (Action action : workspace.actions().all()) {
      if (action.caseId() == null
          && action.search() != null
          && action.act() instanceof Act.Reviewed review) {
        Act.Reviewed without =
            without(review, workspace.searches().get(action.search()).orElseThrow(), traces);
        if (!without.equals(review)) {
          workspace
              .actions()
              .redact(
                  Workspace.user(),
                  action.id(),
                  new Action(
                      action.id(),
                      action.made(),
                      action.examiner(),
                      null,
                      action.search(),
                      without));
        }
      }
    }
    return changed.size();
  }

  private static CandidateList without(CandidateList list, Traces traces) {
    List<SearchedProbe> probes =
        list.probes().stream()
            .map(
                probe ->
                    traces.shownBy(probe.original().sha256(), probe.original().fileName())
                        ? new SearchedProbe(
                            probe.original().afterErasure(),
                            List.of(),
                            null,
                            probe.suitability(),
                            List.of())
                        : probe)
            .toList();
    List<Candidate> candidates =
        list.candidates().stream()
            .map(
                candidate ->
                    traces.is(list, candidate.person())
                        ? new Candidate(
                            candidate.rank(),
                            candidate.person(),
                            Candidate.ERASED,
                            "",
                            candidate.score(),
                            candidate.image())
                        : candidate)
            .toList();
    return list.redacted(probes, candidates);
  }

  private static Act.Reviewed without(Act.Reviewed review, CandidateList list, Traces traces) {
    Map<Integer, String> notes = new TreeMap<>(review.notes());
    notes.keySet().removeIf(person -> traces.is(list, person));
    notes.replaceAll((_, note) -> traces.namedIn(note) ? traces.withoutName(note) : note);
    return new Act.Reviewed(review.marked(), notes, review.noneOfThese(), review.blind());
  }
}
