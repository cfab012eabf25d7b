package tragus.gallery.erasure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tragus.core.FieldNames;
import tragus.records.cases.Act;
import tragus.records.cases.Action;
import tragus.records.people.FieldColumn;
import tragus.records.people.Filter;
import tragus.records.people.Mention;
import tragus.records.people.RecordChange;
import tragus.records.people.RecordedValues;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.store.workspace.Workspace;

/**
 * Takes an erased person out of the searches that belong to no case. It goes by record and by hash,
 * and never by words: "7" in a note, or in a file's name, may have nothing to do with subject 7.
 */
final class Redaction {
  private final Workspace workspace;

  /** By gallery and field. */
  private final Map<List<String>, FieldColumn> columns = new HashMap<>();

  Redaction(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Returns the searches that changed. Ranks and scores stay, so the others keep their places. */
  List<Long> apply(ErasedPerson traces) {
    List<CandidateList> loose = new ArrayList<>();
    workspace
        .searches()
        .forEach(
            list -> {
              if (list.caseId() == null && mayHold(list, traces)) {
                loose.add(list);
              }
            });
    List<Long> changed = new ArrayList<>();
    for (CandidateList list : loose) {
      CandidateList without = without(list, traces);
      if (!without.equals(list)) {
        workspace.searches().redact(list.id(), without);
        changed.add(list.id());
      }
      if (traces.listedIn(list)) {
        removeNotes(list.id(), traces.person().number());
      }
    }
    return changed;
  }

  /**
   * Takes the reasons and former details out of their history, and their name out of other
   * people's.
   */
  void applyToChanges(List<ErasedPerson> erased) {
    for (RecordChange change : workspace.changes().all()) {
      boolean theirs =
          erased.stream()
              .anyMatch(
                  traces ->
                      traces.gallery().id() == change.gallery()
                          && change.concerns(traces.person().number()));
      RecordChange without =
          theirs
              ? change.afterErasure()
              : change.withReason(ErasedPerson.withoutNames(erased, change.reason()));
      if (!without.equals(change)) {
        workspace.changes().redact(change.id(), without);
      }
    }
  }

  /** Removes what a person found to be about the erased one after all. */
  void apply(Mention mention) {
    CandidateList list = workspace.search(Objects.requireNonNull(mention.search()));
    if (mention.person() != null) {
      removeNotes(list.id(), mention.person());
    }
    if (mention.probe() != null) {
      List<SearchedProbe> probes = new ArrayList<>(list.files());
      probes.set(mention.probe(), probes.get(mention.probe()).afterErasure());
      workspace
          .searches()
          .redact(
              list.id(), list.redacted(probes, list.gallery(), list.filter(), list.candidates()));
    }
  }

  private static boolean mayHold(CandidateList list, ErasedPerson traces) {
    return traces.listedIn(list)
        || !list.filter().fields().isEmpty()
        || list.hashes().stream().anyMatch(traces.files()::contains);
  }

  private CandidateList without(CandidateList list, ErasedPerson traces) {
    return list.redacted(
        list.files().stream()
            .map(
                probe ->
                    traces.files().contains(probe.original().sha256())
                        ? probe.afterErasure()
                        : probe)
            .toList(),
        list.gallery().withDroppedValues(blanked(list.gallery().droppedValues(), list, traces)),
        new Filter(blanked(list.filter().fields(), list, traces), list.filter().age()),
        list.candidates().stream()
            .map(
                one ->
                    traces.is(list, one.person())
                        ? new Candidate(
                            one.rank(),
                            one.person(),
                            Candidate.ERASED,
                            "",
                            one.score(),
                            one.image())
                        : one)
            .toList());
  }

  /**
   * A value that others in the gallery still have, such as a sex, says nothing of the erased one.
   */
  private Map<String, List<String>> blanked(
      Map<String, List<String>> values, CandidateList list, ErasedPerson traces) {
    Map<String, List<String>> kept = new TreeMap<>(values);
    kept.replaceAll(
        (field, wanted) ->
            wanted.stream()
                .map(
                    value ->
                        traces.hasValue(value) && !someoneHas(list.gallery().name(), field, value)
                            ? Candidate.ERASED
                            : value)
                .toList());
    return kept;
  }

  private boolean someoneHas(String gallery, String field, String value) {
    return columns
        .computeIfAbsent(
            List.of(gallery, field),
            _ -> workspace.people(workspace.gallery(gallery)).column(FieldNames.usual(field)))
        .values()
        .stream()
        .anyMatch(recorded -> RecordedValues.same(recorded, value));
  }

  private void removeNotes(long search, int person) {
    for (Action action : workspace.actions().ofSearch(search)) {
      if (action.act() instanceof Act.Reviewed review && review.notes().containsKey(person)) {
        Map<Integer, String> notes = new TreeMap<>(review.notes());
        notes.remove(person);
        workspace
            .actions()
            .redact(
                action.id(),
                new Action(
                    action.id(),
                    action.made(),
                    action.examiner(),
                    null,
                    search,
                    new Act.Reviewed(
                        review.marked(),
                        notes,
                        review.noneOfThese(),
                        review.blind(),
                        review.kept())));
      }
    }
  }
}
