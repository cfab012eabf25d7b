package tragus.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.cases.Candidate;
import tragus.cases.CandidateList;
import tragus.cases.Case;
import tragus.cases.EnrolledImage;
import tragus.cases.Exhibit;
import tragus.cases.Original;
import tragus.cases.Person;
import tragus.cases.Searched;
import tragus.cases.SearchedProbe;
import tragus.cases.Suitability;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Release;
import tragus.recognition.Scores;
import tragus.service.casework.Cases;
import tragus.store.ArchiveFile;
import tragus.store.Workspace;

/** Turns the scores of one request into stored lists, with the probes and all that they rest on. */
final class SearchRecorder {
  private final Workspace workspace;
  private final SearchRequest request;
  private final Cases cases;
  private final @Nullable Case owner;

  SearchRecorder(Workspace workspace, SearchRequest request) {
    this.workspace = workspace;
    this.request = request;
    cases = new Cases(workspace);
    owner = request.caseId() == null ? null : cases.get(request.caseId());
  }

  void requireSearchable(Probe probe, String sha256) {
    Optional<Exhibit> exhibit = exhibit(probe, sha256);
    if (probe.exhibit() != null && exhibit.isEmpty()) {
      throw new Problem(
          "This is not exhibit "
              + probe.exhibit()
              + " of the search's case, or its file has been changed.");
    }
    if (exhibit.isPresent() && suitability(exhibit.get()) == Suitability.UNSUITABLE) {
      throw new Problem(
          "Exhibit "
              + exhibit.get().id()
              + " was assessed as unsuitable. Record a new assessment before searching with it.");
    }
  }

  /** One pass's searches commit together. */
  List<Search.Answer> record(
      List<List<ReadyProbe>> groups, List<Scores> scores, FittedGallery gallery, int filteredOut) {
    List<int[]> tops = Parallel.map(scores, each -> each.top(request.top()));
    return workspace.write(
        () -> {
          List<Search.Answer> answers = new ArrayList<>();
          for (int i = 0; i < groups.size(); i++) {
            var searched =
                new Searched(
                    gallery.gallery().id(),
                    gallery.gallery().name(),
                    gallery.gallery().revision(),
                    gallery.roster().people().cardinality(),
                    gallery.roster().images(),
                    filteredOut,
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
      List<ReadyProbe> group, Scores scores, int[] top, FittedGallery gallery, Searched searched) {
    List<Candidate> candidates = new ArrayList<>();
    boolean invented =
        workspace.models().all().stream()
            .anyMatch(
                model -> model.synthetic() && model.sha256().equals(gallery.method().model()));
    for (int number : top) {
      int slot = scores.bestRow()[number];
      EnrolledImage image =
          workspace
              .images(gallery.gallery())
              .inSlots(request.modality().reference(), slot, slot + 1)
              .get(slot);
      Optional<Person> person = workspace.people(gallery.gallery()).numbered(number);
      if (image == null || person.isEmpty()) {
        throw new Problem("Someone was erased from the gallery during the search. Search again.");
      }
      invented |= image.original().synthetic();
      candidates.add(
          new Candidate(
              candidates.size() + 1,
              number,
              person.get().subject(),
              person.get().name(),
              scores.ofPerson()[number],
              image.id()));
    }
    List<SearchedProbe> probes = group.stream().map(this::kept).toList();
    boolean synthetic = invented || probes.stream().anyMatch(probe -> probe.original().synthetic());
    String constants =
        owner == null
            ? null
            : workspace.evidence().keep(out -> ArchiveFile.write(scores.constants(), out));
    String examiner = owner == null ? Workspace.user() : owner.examiner();
    return workspace
        .searches()
        .add(
            examiner,
            request.modality().spelling()
                + " probe in gallery "
                + searched.id()
                + ", revision "
                + searched.revision()
                + (owner == null ? "" : ", case " + owner.caseId()),
            id ->
                new CandidateList(
                    id,
                    Workspace.now(),
                    examiner,
                    owner == null ? null : owner.caseId(),
                    probes,
                    gallery.method(),
                    searched,
                    request.filter(),
                    candidates,
                    constants,
                    synthetic,
                    Release.VERSION));
  }

  private SearchedProbe kept(ReadyProbe ready) {
    Probe probe = ready.probe();
    Original original = ready.original();
    if (owner == null) {
      workspace.evidence().keep(probe.source().path(), original.sha256());
      return new SearchedProbe(
          original, probe.steps(), null, Suitability.NOT_ASSESSED, ready.notes());
    }
    String caseId = owner.caseId();
    Exhibit exhibit =
        exhibit(probe, original.sha256())
            .orElseGet(
                () ->
                    cases.receive(
                        caseId,
                        probe.source().path(),
                        Cases.Description.of(Exhibit.Kind.of(original.modality()))));
    if (!exhibit.sha256().equals(original.sha256())) {
      throw new Problem("The file changed while it was being read. Try again.")
          .in(probe.source().path());
    }
    return new SearchedProbe(
        original.named(exhibit.fileName()),
        probe.steps(),
        exhibit.id(),
        suitability(exhibit),
        ready.notes());
  }

  private Optional<Exhibit> exhibit(Probe probe, String sha256) {
    List<Exhibit> exhibits =
        owner == null ? List.of() : workspace.exhibits().ofCase(owner.caseId());
    return exhibits.stream()
        .filter(
            exhibit ->
                exhibit.sha256().equals(sha256)
                    && exhibit.kind().modality() == probe.source().modality())
        .filter(exhibit -> probe.exhibit() == null || probe.exhibit() == exhibit.id())
        .findFirst();
  }

  private Suitability suitability(Exhibit exhibit) {
    return cases.file(exhibit.caseId()).assessment(exhibit.id()).suitability();
  }
}
