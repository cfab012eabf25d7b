package tragus.casework.reporting;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.ScanHints;
import tragus.core.sample.Side;
import tragus.core.sample.Source;
import tragus.core.sample.Stage;
import tragus.io.range.MissingHints;
import tragus.lab.Lab;
import tragus.recognition.ear.method.ShadedScan;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Quality;
import tragus.records.cases.CaseFile;
import tragus.records.cases.Exhibit;
import tragus.records.people.Original;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.report.casework.Illustrations;
import tragus.samples.Originals;
import tragus.samples.Portraits;
import tragus.samples.Samples;
import tragus.service.Inspection;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** Draws a case's stored originals for its report, checking each one's hash. */
public final class ReportPictures implements Illustrations {
  private static final int LONGEST_SIDE = 600;
  private static final int KEPT_IN_MEMORY = 64;

  private final Lab lab;
  private final CaseFile file;
  private final SequencedMap<Prepared, Picture> portraits = new LinkedHashMap<>();

  private record Prepared(Original original, List<Step> steps) {}

  public ReportPictures(Lab lab, CaseFile file) {
    this.lab = lab;
    this.file = file;
  }

  @Override
  public Optional<Picture> whole(Exhibit exhibit, List<Step> steps) {
    Source source = lab.cases().probe(exhibit).source();
    ScanHints searchedWith =
        file.searches().stream()
            .flatMap(list -> list.probes().stream())
            .filter(probe -> Objects.equals(probe.exhibit(), exhibit.id()))
            .map(probe -> probe.original().hints())
            .findFirst()
            .orElse(ScanHints.NONE);
    try {
      Picture whole =
          switch (Samples.open(source.withHints(source.hints().or(searchedWith)), steps)) {
            case Capture.Image image ->
                Portraits.whole(source.path(), source.modality(), steps, image.raster());
            case Capture.Scan scan -> Picture.grey(ShadedScan.whole(scan.scan()), 0, 1);
          };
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
    return portraits.computeIfAbsent(new Prepared(original, steps), _ -> drawn(original, steps));
  }

  @Override
  public Map<Stage, Raster> stages(Original original, List<Step> steps, Preset preset) {
    Map<Stage, Raster> stages = new EnumMap<>(Inspection.stages(sample(original, steps), preset));
    stages.replaceAll((_, raster) -> asScanned(raster, original.landmarks()));
    return stages;
  }

  @Override
  public List<String> quality(SearchedProbe probe) {
    return Quality.of(lab.results().sample(probe)).stream()
        .map(figure -> figure.name() + ": " + figure.value() + (figure.poor() ? " (poor)" : ""))
        .toList();
  }

  @Override
  public Original scored(CandidateList list, Candidate candidate) {
    return lab.results().scored(list, candidate).original();
  }

  @Override
  public Gap gap(Original probe, Original reference) {
    var distance =
        Inspection.distance(
            (Sample.Ear) sample(probe, List.of()), (Sample.Ear) sample(reference, List.of()));
    return new Gap(distance.millimetres(), asScanned(distance.signed(), probe.landmarks()));
  }

  private Sample sample(Original original, List<Step> steps) {
    return Originals.sample(lab.workspace(), original, steps);
  }

  private Picture drawn(Original original, List<Step> steps) {
    return switch (sample(original, steps)) {
      case Sample.Face face ->
          Framing.head(Portraits.whole(lab.workspace(), original, steps, face), face.landmarks());
      case Sample.Ear ear -> Picture.grey(ShadedScan.ear(ear), 0, 1);
    };
  }

  /** The matcher turns a right ear into a left one, which a reader must not be shown unawares. */
  private static Raster asScanned(Raster raster, Landmarks landmarks) {
    return landmarks instanceof EarPose pose && pose.side() == Side.RIGHT
        ? raster.mirrored()
        : raster;
  }
}
