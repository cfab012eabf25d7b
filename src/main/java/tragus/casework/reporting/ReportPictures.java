package tragus.casework.reporting;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import tragus.casework.Cases;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.core.sample.Stage;
import tragus.io.MissingHints;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Views;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.people.Original;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.report.casework.Illustrations;
import tragus.samples.OpenSample;
import tragus.samples.Samples;
import tragus.search.SearchResults;
import tragus.store.workspace.Workspace;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** Draws a case's stored originals for its report, checking each one's hash. */
public final class ReportPictures implements Illustrations {
  private static final int LONGEST_SIDE = 600;
  private static final int KEPT_IN_MEMORY = 64;

  private final Workspace workspace;
  private final CaseFile file;
  private final SequencedMap<Prepared, Picture> portraits = new LinkedHashMap<>();

  private record Prepared(Original original, List<Step> steps) {}

  public ReportPictures(Workspace workspace, CaseFile file) {
    this.workspace = workspace;
    this.file = file;
  }

  @Override
  public Optional<Picture> whole(Exhibit exhibit, List<Step> steps) {
    Source source = new Cases(workspace).probe(exhibit).source();
    FileHints searchedWith =
        file.searches().stream()
            .flatMap(list -> list.files().stream())
            .filter(probe -> Objects.equals(probe.exhibit(), exhibit.id()))
            .map(probe -> probe.original().hints())
            .findFirst()
            .orElse(FileHints.NONE);
    try {
      Capture capture = Samples.open(source.withHints(source.hints().or(searchedWith)), steps);
      Picture whole = Methods.views(source.modality()).whole(source.path(), steps, capture);
      return Optional.of(Framing.reduced(whole, LONGEST_SIDE));
    } catch (Problem problem) {
      if (MissingHints.of(problem).isEmpty()) {
        throw problem.in(exhibit.fileName());
      }
      return Optional.empty();
    }
  }

  @Override
  public Picture portrait(Original original, List<Step> steps) {
    if (portraits.size() > KEPT_IN_MEMORY) {
      portraits.pollFirstEntry();
    }
    return portraits.computeIfAbsent(
        new Prepared(original, steps),
        _ -> OpenSample.stored(workspace, original, steps).portrait());
  }

  @Override
  public Map<Stage, Raster> stages(Original original, List<Step> steps, Preset preset) {
    Map<Stage, Raster> stages =
        new EnumMap<>(Methods.views(original.modality()).stages(sample(original, steps), preset));
    stages.replaceAll((_, raster) -> asScanned(raster, original));
    return stages;
  }

  @Override
  public List<String> quality(SearchedProbe probe) {
    return Methods.views(probe.original().modality())
        .quality(sample(probe.original(), probe.steps()))
        .stream()
        .map(figure -> figure.withLandmarks(probe.original().doubtful()))
        .map(figure -> figure.name() + ": " + figure.value() + (figure.poor() ? " (poor)" : ""))
        .toList();
  }

  @Override
  public Original scored(CandidateList list, Candidate candidate) {
    return SearchResults.scored(workspace, list, candidate).original();
  }

  @Override
  public Original image(CandidateList list, Candidate candidate, long id) {
    return SearchResults.images(workspace, list, candidate).stream()
        .filter(image -> image.id() == id)
        .findFirst()
        .orElseThrow()
        .original();
  }

  @Override
  public Views.Plate plate(Original original, List<Step> steps) {
    OpenSample open = OpenSample.stored(workspace, original, steps);
    return open.views().plate(open.sample(), open::whole);
  }

  @Override
  public Optional<Views.Gap> gap(Original probe, Original reference) {
    return probe.modality().isRange()
        ? Methods.views(probe.modality())
            .gap(sample(probe, List.of()), sample(reference, List.of()))
        : Optional.empty();
  }

  @Override
  public SearchedProbe closest(CandidateList list, Original reference) {
    List<SearchedProbe> probes = list.probes();
    if (probes.size() == 1 || !reference.modality().isRange()) {
      return probes.getFirst();
    }
    return probes.get(
        Methods.views(reference.modality())
            .closest(
                probes.stream().map(probe -> sample(probe.original(), probe.steps())).toList(),
                sample(reference, List.of()),
                list.method().anySide()));
  }

  private Sample sample(Original original, List<Step> steps) {
    return OpenSample.stored(workspace, original, steps).sample();
  }

  private static Raster asScanned(Raster raster, Original original) {
    return Methods.views(original.modality()).mirrors(original.landmarks())
        ? raster.mirrored()
        : raster;
  }
}
