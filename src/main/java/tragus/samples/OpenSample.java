package tragus.samples;

import java.nio.file.Path;
import java.util.List;
import tragus.core.Problem;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Capture;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Reading;
import tragus.recognition.method.Views;
import tragus.records.people.Original;
import tragus.records.searches.Step;
import tragus.store.workspace.Workspace;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** A sample with the file that it came from, so that it can also be shown as people look at it. */
public record OpenSample(Path file, List<Step> steps, Capture capture, Sample sample) {
  /** Sharp on a card at 200% scale. */
  private static final int SMALL = 280;

  /** A file exactly as a record says that it was used. */
  public static OpenSample of(Path file, Original original, List<Step> steps) {
    Capture capture =
        Samples.open(new Source(file, original.modality(), null, original.hints()), steps);
    return new OpenSample(file, steps, capture, Samples.at(capture, original.landmarks()));
  }

  /** A stored original, once its hash has been checked. */
  public static OpenSample stored(Workspace workspace, Original original, List<Step> steps) {
    if (original.erased()) {
      throw new Problem(Problem.Code.NOT_FOUND, "This image was removed by an erasure.");
    }
    try {
      return of(workspace.evidence().checked(original.sha256()), original, steps);
    } catch (Problem problem) {
      throw problem.in(original.fileName());
    }
  }

  /** A file that is not stored yet, as it would be enrolled. */
  public static OpenSample listed(Source source, NetworkShelf networks) {
    Reading reading = Samples.readListed(source, networks);
    return new OpenSample(source.path(), List.of(), reading.capture(), reading.onlySample());
  }

  public Views views() {
    return Methods.views(sample.modality());
  }

  public Picture whole() {
    return views().whole(file, steps, capture);
  }

  /** The head with its eyes level, or the whole ear as a lit surface. */
  public Picture portrait() {
    return views().portrait(sample, this::whole);
  }

  public Picture thumbnail() {
    return Framing.reduced(portrait(), SMALL);
  }
}
