package tragus.search;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Source;
import tragus.core.sample.Trace;
import tragus.models.Models;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.Scores;
import tragus.recognition.Template;
import tragus.records.cases.Act;
import tragus.records.cases.Review;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Filter;
import tragus.records.people.Merges;
import tragus.records.people.Original;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Suitability;
import tragus.samples.OpenSample;
import tragus.store.workspace.Workspace;

/** Searches with what is already stored: the probes of an earlier search, or an enrolled image. */
public final class Repeats {
  private final Workspace workspace;
  private final Models models;
  private final Search search;
  private final CaseIntake intake;

  public Repeats(Workspace workspace, Models models, Search search, CaseIntake intake) {
    this.workspace = workspace;
    this.models = models;
    this.search = search;
    this.intake = intake;
  }

  /** The same probes, steps, landmarks, method and filters, on the gallery as it is now. */
  public CandidateList again(long earlierSearch, Progress progress) {
    CandidateList earlier = workspace.search(earlierSearch);
    workspace.requireNoSecondLookDue(earlierSearch);
    requireNotBlind(workspace, earlier);
    return run(
        earlier.probes(),
        request(earlier),
        progress,
        list -> {
          var merges = new Merges(workspace.changes(list.gallery().id()));
          Set<Integer> seen =
              earlier.candidates().stream()
                  .map(one -> merges.survivor(one.person()))
                  .collect(Collectors.toSet());
          List<Integer> listed =
              list.candidates().stream()
                  .map(Candidate::person)
                  .filter(person -> !seen.contains(person))
                  .toList();
          BitSet enrolled = new SearchHistory(workspace).enrolledSince(earlier);
          workspace.act(
              list,
              new Act.Repeated(
                  earlier.id(), listed, listed.stream().filter(enrolled::get).toList()),
              "Search " + earlier.id() + " made again");
        });
  }

  /** Searches a gallery with an enrolled image, outside any case. Its own person is listed too. */
  public CandidateList withEnrolled(EnrolledImage image, String gallery, Progress progress) {
    Original original = image.original();
    var probe =
        new SearchedProbe(
            original,
            List.of(),
            null,
            ProbeKind.of(original.modality()),
            Suitability.NOT_ASSESSED,
            List.of(
                "It is an enrolled image, so whoever has it in the gallery comes first by matching itself."));
    return run(List.of(probe), SearchRequest.of(gallery, original.modality()), progress, _ -> {});
  }

  /** How many people a list asked for. One that held everyone does not show it. */
  public static int top(CandidateList list) {
    int listed = list.candidates().size();
    return listed < list.gallery().compared() ? listed : Math.max(listed, SearchRequest.USUAL_TOP);
  }

  /** How a list was asked for. If its model is no longer there, today's best takes its place. */
  public SearchRequest request(CandidateList list) {
    requireASearch(list);
    Method method = list.method();

    var request =
        new SearchRequest(
            list.gallery().name(),
            method.modality(),
            method.model(),
            method.name(),
            method.preset(),
            method.anySide(),
            list.filter(),
            top(list),
            list.caseId());
    return method.model() == null
            || models.all().stream().anyMatch(model -> model.sha256().equals(method.model()))
        ? request
        : request.withMethod(null, null).withPreset(null);
  }

  public static void requireNotBlind(Workspace workspace, CandidateList list) {
    if (Review.of(workspace.actions().ofSearch(list.id())).blind()) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "Search "
              + list.id()
              + " is under blind review, and a new list would give it away. Save the decisions first.");
    }
  }

  public static void requireASearch(CandidateList list) {
    if (list.oneToOne()) {
      throw new Problem(
          "Number " + list.id() + " is a one-to-one comparison, and no search of a gallery.");
    }
  }

  /** The gallery as a request would search it, unless the lab's policy forbids that. */
  public FittedGallery fitted(SearchRequest request, Progress progress) {
    new Policy(workspace).requireAllowed(request.modality());
    return search.fitted(request, progress);
  }

  /** Refuses probes that have been erased, or found unsuitable since. */
  public void requireSearchable(List<SearchedProbe> probes, @Nullable String caseId) {
    probes.forEach(
        probe -> intake.requireSearchable(caseId, stored(probe), probe.original().sha256()));
  }

  public Template template(SearchedProbe probe, Matcher matcher) {
    return matcher.probe(
        OpenSample.stored(workspace, probe.original(), probe.steps()).sample(), Trace.NONE);
  }

  public Filter.Dropped dropped(FittedGallery gallery, Filter filter) {
    return gallery.droppedBy(filter, workspace);
  }

  /** Records the scores that stored probes got, as any search is recorded. */
  public CandidateList record(
      List<SearchedProbe> probes, SearchRequest request, FittedGallery gallery, Scores scores) {
    List<ReadyProbe> ready =
        probes.stream()
            .map(probe -> new ReadyProbe(stored(probe), probe.original(), probe.notes()))
            .toList();
    return new SearchRecorder(workspace, intake, request)
        .record(List.of(ready), List.of(scores), gallery, dropped(gallery, request.filter()))
        .getFirst()
        .list();
  }

  private CandidateList run(
      List<SearchedProbe> probes,
      SearchRequest request,
      Progress progress,
      Consumer<CandidateList> withRecord) {
    requireSearchable(probes, request.caseId());
    FittedGallery gallery = fitted(request, progress);
    BitSet dropped = dropped(gallery, request.filter()).people();
    var query =
        new Query(
            probes.stream().map(probe -> template(probe, gallery.matcher())).toList(),
            person -> !dropped.get(person),
            request.top());
    Scores scores = gallery.searcher().score(List.of(query), progress).getFirst();
    return workspace.write(
        () -> {
          CandidateList list = record(probes, request, gallery, scores);
          withRecord.accept(list);
          return list;
        });
  }

  /** An exhibit is of the kind that its case now says. */
  private Probe stored(SearchedProbe probe) {
    Original original = probe.original();
    if (original.erased()) {
      throw new Problem(
          Problem.Code.NOT_FOUND, "The probe of this search was removed by an erasure.");
    }
    return new Probe(
        new Source(
            workspace.evidence().checked(original.sha256()),
            original.modality(),
            original.landmarks(),
            original.hints()),
        probe.steps(),
        probe.exhibit(),
        probe.exhibit() == null ? probe.kind() : null);
  }
}
