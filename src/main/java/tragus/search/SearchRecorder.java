package tragus.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.core.FieldNames;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Release;
import tragus.recognition.Archive;
import tragus.recognition.Scores;
import tragus.records.cases.Case;
import tragus.records.cases.Exhibit;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Filter;
import tragus.records.people.Original;
import tragus.records.people.Person;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.SearchedGallery;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Suitability;
import tragus.store.files.ArchiveFile;
import tragus.store.workspace.Workspace;

/** Turns the scores of one request into stored lists, with the probes and all that they rest on. */
final class SearchRecorder {
  private final Workspace workspace;
  private final SearchRequest request;
  private final CaseIntake intake;
  private final @Nullable Case owner;

  SearchRecorder(Workspace workspace, CaseIntake intake, SearchRequest request) {
    this.workspace = workspace;
    this.request = request;
    this.intake = intake;
    owner = request.caseId() == null ? null : workspace.caseFile(request.caseId()).details();
  }

  void requireSearchable(Probe probe, String sha256) {
    ProbeKind.stated(probe.kind(), probe.source().modality());
    intake.requireSearchable(owner == null ? null : owner.caseId(), probe, sha256);
  }

  /** One pass's searches commit together. */
  List<Search.Answer> record(
      List<List<ReadyProbe>> groups,
      List<Scores> scores,
      FittedGallery gallery,
      Filter.Dropped dropped) {
    List<int[]> tops = Parallel.map(scores, each -> each.top(request.top()));
    return workspace.write(
        () -> {
          List<Search.Answer> answers = new ArrayList<>();
          for (int i = 0; i < groups.size(); i++) {
            var searched =
                new SearchedGallery(
                    gallery.gallery().id(),
                    gallery.gallery().name(),
                    gallery.gallery().revision(),
                    gallery.roster().people().cardinality(),
                    gallery.roster().images(),
                    dropped.people().cardinality(),
                    dropped.values(),
                    scores.get(i).compared());
            answers.add(
                new Search.Answer(
                    groups.get(i).stream().map(ReadyProbe::probe).toList(),
                    list(groups.get(i), scores.get(i), tops.get(i), gallery, searched)));
          }
          return answers;
        });
  }

  private CandidateList list(
      List<ReadyProbe> group,
      Scores scores,
      int[] top,
      FittedGallery gallery,
      SearchedGallery searched) {
    List<Candidate> candidates = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    boolean invented = false;
    for (int number : top) {
      int slot = scores.bestRow()[number];
      EnrolledImage image =
          workspace
              .images(gallery.gallery())
              .inSlots(request.modality().reference(), slot, slot + 1)
              .get(slot);
      Optional<Person> person = workspace.people(gallery.gallery()).numbered(number);
      if (image == null || person.isEmpty()) {
        throw new Problem(
            Problem.Code.CONFLICT,
            "Someone was erased from the gallery during the search. Search again.");
      }
      image.doubts().stream()
          .filter(doubt -> doubt != Doubt.POSITION)
          .forEach(
              doubt ->
                  notes.add(
                      "The image at rank "
                          + (candidates.size() + 1)
                          + " is in doubt. "
                          + doubt.words()));
      invented |= image.original().synthetic();
      boolean onlyImage =
          !FieldNames.value(person.get().fields(), FieldNames.PHOTO_DATE).isEmpty()
              && workspace.images(gallery.gallery()).of(number).size() == 1;
      candidates.add(
          Candidate.of(
              candidates.size() + 1, person.get(), scores.ofPerson()[number], image, onlyImage));
    }
    return add(
        group.stream().map(this::kept).toList(),
        gallery.method(),
        searched,
        new Outcome(candidates, notes, invented, scores.constants()),
        false,
        null);
  }

  /** What came of a search or a comparison. */
  record Outcome(
      List<Candidate> candidates, List<String> notes, boolean invented, Archive constants) {}

  CandidateList add(
      List<SearchedProbe> probes,
      Method method,
      SearchedGallery searched,
      Outcome outcome,
      boolean oneToOne,
      @Nullable SearchedProbe reference) {
    boolean synthetic =
        outcome.invented
            || probes.stream().anyMatch(probe -> probe.original().synthetic())
            || workspace.models().all().stream()
                .anyMatch(model -> model.synthetic() && model.sha256().equals(method.model()));
    String constants =
        owner == null
            ? null
            : workspace.evidence().keep(out -> ArchiveFile.write(outcome.constants, out));
    String where =
        reference != null
            ? "compared with another file"
            : (oneToOne ? "compared with one person of the gallery " : "in the gallery ")
                + searched.name()
                + ", revision "
                + searched.revision();
    return workspace
        .searches()
        .add(
            method.modality().spelling()
                + " probe "
                + where
                + (owner == null ? "" : ", case " + owner.caseId()),
            id ->
                new CandidateList(
                    id,
                    Workspace.now(),
                    workspace.actor().name(),
                    owner == null ? null : owner.caseId(),
                    probes,
                    method,
                    searched,
                    request.filter(),
                    outcome.candidates,
                    constants,
                    synthetic,
                    outcome.notes,
                    Release.VERSION,
                    oneToOne,
                    reference));
  }

  SearchedProbe kept(ReadyProbe ready) {
    Probe probe = ready.probe();
    Original original = ready.original();
    ProbeKind kind = probe.statedKind();
    if (owner == null) {
      workspace.evidence().keep(probe.source().path(), original.sha256());
      return new SearchedProbe(
          original, probe.steps(), null, kind, Suitability.NOT_ASSESSED, ready.notes());
    }
    CaseIntake.Received received = intake.receive(owner.caseId(), probe, original.sha256());
    Exhibit exhibit = received.exhibit();
    return new SearchedProbe(
        original.named(exhibit.fileName()),
        probe.steps(),
        exhibit.id(),
        exhibit.kind(),
        received.suitability(),
        ready.notes());
  }
}
