package tragus.recognition.face;

import java.util.List;
import tragus.core.Modality;
import tragus.core.Preset;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.recognition.Archive;

/** What was learned about one probe modality from pairs of images. */
public abstract class FaceModel {
  public static final int FEWEST_SUBJECTS = 8;

  private final Archive archive;
  private final ModelHeader header;

  FaceModel(Archive archive) {
    this.archive = archive;
    this.header = ModelHeader.in(archive);
  }

  /** Learns from the subjects who have both sides. Other photos count as unpaired. */
  public static FaceModel train(
      List<Exemplar> exemplars, Modality probe, Recipe recipe, Progress progress) {
    return switch (recipe.preset()) {
      case PAPER ->
          PaperModel.train(exemplars, probe, recipe, PaperModel.Variant.PUBLISHED, progress);
      case TUNED -> TunedModel.learn(exemplars, probe, recipe, progress);
    };
  }

  /** The subjects that training would take as pairs. */
  public static List<String> pairedSubjects(List<Exemplar> exemplars, Modality probe) {
    return TrainingSet.of(exemplars, probe).subjects().stream()
        .map(TrainingSet.Subject::name)
        .toList();
  }

  /** A stored model. Its large arrays are read where they lie, as they are needed. */
  public static FaceModel of(Archive archive) {
    try {
      return switch (ModelHeader.preset(archive)) {
        case PAPER -> new PaperModel(archive);
        case TUNED -> new TunedModel(archive);
      };
    } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
      throw new Problem(
          "The stored model is damaged: its parts do not fit together. Train it again.", e);
    }
  }

  public final Archive archive() {
    return archive;
  }

  public final Preset preset() {
    return header.recipe().preset();
  }

  public final Modality probe() {
    return header.probe();
  }

  /** How many people it was trained on. */
  public final int subjects() {
    return header.subjects();
  }

  /** The methods that it was trained for, the best first. */
  public final List<FaceMethod> methods() {
    return header.recipe().methods();
  }

  public final FaceMatcher matcher(FaceMethod method) {
    if (method == FaceMethod.DIRECT) {
      return DirectMatcher.of(preset());
    }
    if (!methods().contains(method)) {
      throw new Problem(
          "This model was trained for %s only. Search with that, or train one for %s."
              .formatted(methods().getFirst().spelling(), method.spelling()));
    }
    return trainedMatcher(method);
  }

  /** The random subspaces, each as cells of {@link FaceViews#PATCHES}. */
  public abstract List<int[]> bags();

  abstract FaceMatcher trainedMatcher(FaceMethod method);

  final ModelHeader header() {
    return header;
  }
}
