package tragus.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.core.sample.Trace;
import tragus.models.Models;
import tragus.recognition.FitCache;
import tragus.recognition.Matcher;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.installed.Methods;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Person;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.SearchedGallery;
import tragus.records.searches.SearchedProbe;
import tragus.samples.OpenSample;
import tragus.samples.Samples;
import tragus.store.workspace.Workspace;

/**
 * Scores a probe against one other file or one enrolled person. It is recorded as a list of one, so
 * that opinions, reports, bundles and erasure treat it as they do a search.
 */
public final class OneToOne {
  private final Workspace workspace;
  private final Models models;
  private final CaseIntake intake;

  public OneToOne(Workspace workspace, Models models, CaseIntake intake) {
    this.workspace = workspace;
    this.models = models;
    this.intake = intake;
  }

  /**
   * Whichever of the two is a photo takes the reference's place, since models learn that way round.
   */
  public CandidateList ofFiles(Probe one, Probe other, @Nullable String caseId) {
    Modality first = one.source().modality();
    Modality second = other.source().modality();
    if (first.reference() != second.reference()) {
      throw new Problem("A face cannot be compared with an ear.");
    }
    if (first == first.reference() && second != first) {
      return ofFiles(other, one, caseId);
    }
    SearchRecorder recorder = recorder(first, caseId);
    new Policy(workspace).requireAllowed(second);
    ReadyProbe.WithSample probe = read(one, recorder);
    ReadyProbe.WithSample reference = read(other, recorder);
    Method method = method(probe.sample(), List.of(reference.sample()));
    Scores scores = score(method, probe.sample(), List.of(reference.sample()));
    List<String> notes =
        probe.probe().original().sha256().equals(reference.probe().original().sha256())
            ? List.of("Both samples come from one file.")
            : List.of();
    return workspace.write(
        () -> {
          SearchedProbe kept = recorder.kept(probe.probe());
          SearchedProbe against = recorder.kept(reference.probe());
          // A file's name may be a person's, and would outlive an erasure here.
          var candidate =
              new Candidate(
                  1,
                  0,
                  against.exhibit() == null ? "The second file" : "Exhibit " + against.exhibit(),
                  "",
                  scores.ofPerson()[0],
                  0);
          return recorder.add(
              List.of(kept),
              method,
              SearchedGallery.NONE,
              new SearchRecorder.Outcome(
                  List.of(candidate), notes, against.original().synthetic(), scores.constants()),
              true,
              against);
        });
  }

  /** The person's score is that of their best image. */
  public CandidateList withPerson(
      Probe one, String galleryName, String subject, @Nullable String caseId) {
    Modality modality = one.source().modality();
    SearchRecorder recorder = recorder(modality, caseId);
    Gallery gallery = workspace.gallery(galleryName);
    Person person = workspace.person(gallery, subject);
    List<EnrolledImage> images =
        workspace.images(gallery).of(person.number()).stream()
            .filter(image -> image.original().modality() == modality.reference())
            .toList();
    if (images.isEmpty()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "Subject "
              + person.subject()
              + " has no "
              + Methods.text(modality).reference()
              + " to compare with.");
    }
    ReadyProbe.WithSample probe = read(one, recorder);
    List<Sample> references =
        Parallel.map(
            images, image -> OpenSample.stored(workspace, image.original(), List.of()).sample());
    Method method = method(probe.sample(), references);
    Scores scores = score(method, probe.sample(), references);
    EnrolledImage best = images.get(scores.bestRow()[0]);
    return workspace.write(
        () -> {
          if (workspace.people(gallery).numbered(person.number()).isEmpty()) {
            throw new Problem(
                Problem.Code.CONFLICT, "The person was erased during the comparison.");
          }
          var outcome =
              new SearchRecorder.Outcome(
                  List.of(Candidate.of(1, person, scores.ofPerson()[0], best, images.size() == 1)),
                  best.doubts().stream()
                      .map(doubt -> "The enrolled image is in doubt. " + doubt.words())
                      .toList(),
                  best.original().synthetic(),
                  scores.constants());
          return recorder.add(
              List.of(recorder.kept(probe.probe())),
              method,
              new SearchedGallery(
                  gallery.id(),
                  gallery.name(),
                  gallery.revision(),
                  1,
                  images.size(),
                  0,
                  Map.of(),
                  1),
              outcome,
              true,
              null);
        });
  }

  private SearchRecorder recorder(Modality modality, @Nullable String caseId) {
    new Policy(workspace).requireAllowed(modality);
    return new SearchRecorder(workspace, intake, SearchRequest.of("", modality).inCase(caseId));
  }

  private ReadyProbe.WithSample read(Probe probe, SearchRecorder recorder) {
    Modality modality = probe.source().modality();
    try {
      return ReadyProbe.of(
          probe,
          () -> Samples.read(probe.source(), probe.steps(), models),
          Methods.matchers(modality).forPair(modality, false, models),
          models,
          recorder,
          Set.of(),
          new HashMap<>());
    } catch (Problem problem) {
      throw problem.in(
          probe.exhibit() == null ? probe.source().path() : "Exhibit " + probe.exhibit());
    }
  }

  private Method method(Sample probe, List<Sample> references) {
    boolean otherSide =
        references.stream()
            .noneMatch(reference -> reference.landmarks().side() == probe.landmarks().side());
    return Methods.matchers(probe.modality()).forPair(probe.modality(), otherSide, models);
  }

  private Scores score(Method method, Sample probe, List<Sample> references) {
    Matcher matcher = models.matcher(method).matcher();
    Scores scores =
        matcher
            .fit(
                References.of(matcher.references(references), new int[references.size()], 1),
                FitCache.NONE,
                Progress.NONE)
            .score(List.of(Query.of(matcher.probe(probe, Trace.NONE))), Progress.NONE)
            .getFirst();
    if (scores.compared() == 0) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "The two have too little in common to be scored. Check where their landmarks lie.");
    }
    return scores;
  }
}
