package tragus.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Rejection;
import tragus.core.sample.Trace;
import tragus.gallery.templates.WorkShares;
import tragus.models.GalleryShelf;
import tragus.models.Models;
import tragus.recognition.Query;
import tragus.recognition.Scores;
import tragus.recognition.Template;
import tragus.records.people.Filter;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.store.workspace.Workspace;

/** Ranks a gallery's people against probes, and records every search. */
public final class Search {
  /**
   * Each search of a pass holds a few numbers for every row, which bounds how many can share one.
   */
  private static final int ROWS_A_PASS = 32_000_000;

  private static final int MOST_A_PASS = 64;

  private final Workspace workspace;
  private final Models models;
  private final CaseIntake intake;
  private final AtomicReference<@Nullable FittedGallery> latest;

  /** A recorded list, and the probes that it answers. */
  public record Answer(List<Probe> probes, CandidateList list) {}

  public Search(
      Workspace workspace,
      Models models,
      CaseIntake intake,
      AtomicReference<@Nullable FittedGallery> latest) {
    this.intake = intake;
    this.latest = latest;
    this.workspace = workspace;
    this.models = models;
  }

  /** One search, with one probe or with several of one suspect. */
  public CandidateList run(List<Probe> probes, SearchRequest request, Progress progress) {
    Batch<Answer> batch = runEach(List.of(probes), request, progress);
    if (batch.done().isEmpty()) {
      throw new Problem(
          batch.rejected().getFirst().code(),
          batch.rejected().stream().map(Rejection::toString).collect(Collectors.joining("\n")));
    }
    return batch.done().getFirst().list();
  }

  /** One search for each group of probes. A bad probe rejects its group, and the others go on. */
  public Batch<Answer> runEach(List<List<Probe>> groups, SearchRequest request, Progress progress) {
    new Policy(workspace).requireAllowed(request.modality());
    try (var reading = new ReadAhead(groups, models)) {
      return runEach(groups, reading, request, progress);
    }
  }

  private Batch<Answer> runEach(
      List<List<Probe>> groups, ReadAhead reading, SearchRequest request, Progress progress) {
    var recorder = new SearchRecorder(workspace, intake, request);
    FittedGallery gallery = fitted(request, progress);
    Filter.Dropped dropped = gallery.droppedBy(request.filter(), workspace);

    String model = gallery.method().model();
    Set<String> trainedOn =
        model == null ? Set.of() : Set.copyOf(models.trainingSet(models.withHash(model)).images());
    List<Answer> answers = new ArrayList<>();
    List<Rejection> rejected = new ArrayList<>();
    var read = new AtomicInteger();
    Map<Path, String> hashes = new ConcurrentHashMap<>();
    for (List<List<Probe>> pass :
        WorkShares.chunks(
            groups, Math.min(MOST_A_PASS, ROWS_A_PASS / gallery.references().count()))) {
      List<Batch<Templated>> tried =
          Parallel.map(
              pass,
              group -> {
                progress.report("Reading probes", read.incrementAndGet(), groups.size());
                return Batch.of(
                    group,
                    probe -> probe.source().path(),
                    "",
                    Progress.NONE,
                    probe -> templated(probe, reading, gallery, recorder, trainedOn, hashes));
              });
      tried.forEach(group -> rejected.addAll(group.rejected()));
      List<List<Templated>> ready =
          tried.stream().filter(group -> group.rejected().isEmpty()).map(Batch::done).toList();
      if (!ready.isEmpty()) {
        List<Scores> scores =
            gallery
                .searcher()
                .score(
                    ready.stream()
                        .map(
                            group ->
                                new Query(
                                    group.stream().map(Templated::template).toList(),
                                    person -> !dropped.people().get(person),
                                    request.top()))
                        .toList(),
                    progress);
        answers.addAll(
            recorder.record(
                ready.stream().map(Search::crossChecked).toList(), scores, gallery, dropped));
      }
    }
    return new Batch<>(answers, rejected);
  }

  private record Templated(ReadyProbe probe, Template template) {}

  private static List<ReadyProbe> crossChecked(List<Templated> group) {
    return ReadyProbe.crossChecked(group.stream().map(Templated::probe).toList());
  }

  private Templated templated(
      Probe probe,
      ReadAhead reading,
      FittedGallery gallery,
      SearchRecorder recorder,
      Set<String> trainedOn,
      Map<Path, String> hashes) {
    if (probe.source().modality() != gallery.method().modality()) {
      throw new Problem(
          "It is declared as "
              + probe.source().modality().spelling()
              + ", but the search is for "
              + gallery.method().modality().spelling()
              + " probes.");
    }
    ReadyProbe.WithSample read =
        ReadyProbe.of(
            probe, () -> reading.of(probe), gallery.method(), models, recorder, trainedOn, hashes);
    return new Templated(read.probe(), gallery.matcher().probe(read.sample(), Trace.NONE));
  }

  /** The gallery as this request would search it, with any missing templates made. */
  public FittedGallery fitted(SearchRequest request, Progress progress) {
    FittedGallery known = latest.get();
    boolean current =
        known != null
            && known.method().modality().reference() == request.modality().reference()
            && known.gallery().equals(workspace.gallery(request.gallery()));
    var snapshot =
        known != null && current
            ? new FittedGallery.Snapshot(known.gallery(), known.roster())
            : FittedGallery.Snapshot.of(
                workspace, request.gallery(), request.modality().reference());
    Method method =
        request.choose(
            new GalleryShelf(workspace, models, request.gallery(), progress),
            snapshot.roster().images(),
            snapshot.roster().people().cardinality());
    if (known != null && current && known.method().equals(method) && known.isUntouched(workspace)) {
      return known;
    }
    FittedGallery fitted =
        FittedGallery.of(workspace, snapshot, method, models.matcher(method), progress);
    latest.set(fitted);
    return fitted;
  }
}
