package tragus.samples;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.io.image.ImageFile;
import tragus.recognition.ear.method.ReliefShading;
import tragus.recognition.ear.method.WholeEar;
import tragus.recognition.face.method.Preparation;
import tragus.records.people.Original;
import tragus.records.searches.Step;
import tragus.store.workspace.Workspace;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** Originals as people look at them: in colour where they have it, although matchers see grey. */
public final class Portraits {
  /** Sharp on a card at 200% scale. */
  private static final int SMALL = 280;

  private Portraits() {}

  /**
   * The whole picture of a file that was read as {@code grey}. Steps that change tones show in
   * grey.
   */
  public static Picture whole(Path file, Modality modality, List<Step> steps, Raster grey) {
    if (!steps.stream().allMatch(Step::moves)) {
      return Picture.grey(grey, 0, 1);
    }
    Picture whole = ImageFile.picture(file, modality);
    return steps.isEmpty() ? whole : Preparation.apply(whole, steps);
  }

  public static Picture whole(Workspace workspace, Original original, List<Step> steps, Sample.Face face) {
    return whole(
        workspace.evidence().checked(original.sha256()), original.modality(), steps, face.image());
  }

  /** A file that is not stored yet, as lists would show it. */
  public static Picture small(Source source) {
    return small(
        Samples.read(source, List.of()).onlySample(),
        face -> whole(source.path(), source.modality(), List.of(), face.image()));
  }

  public static Picture small(Workspace workspace, Original original, List<Step> steps) {
    return small(
        Originals.sample(workspace, original, steps),
        face -> whole(workspace, original, steps, face));
  }

  /** The head with its eyes level, or the whole ear as a lit surface. */
  private static Picture small(Sample sample, Function<Sample.Face, Picture> whole) {
    Picture portrait =
        switch (sample) {
          case Sample.Face face -> Framing.head(whole.apply(face), face.landmarks());
          case Sample.Ear ear ->
              Picture.grey(ReliefShading.of(WholeEar.of(ear).depth(), WholeEar.PITCH), 0, 1);
        };
    return Framing.reduced(portrait, SMALL);
  }
}
