package tragus.recognition.face.model;

import java.util.List;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.recognition.face.paper.PaperModel;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.ModelHeader;
import tragus.recognition.face.training.TrainedModel;
import tragus.recognition.face.training.TrainingSubjects;
import tragus.recognition.face.tuned.TunedModel;

/** What was learned about one probe modality from pairs of images. */
public final class FaceModel {
  public static final int FEWEST_SUBJECTS = TrainingSubjects.FEWEST;

  private final TrainedModel learned;

  private FaceModel(TrainedModel learned) {
    this.learned = learned;
  }

  /** Learns from the subjects who have both sides. Other photos count as unpaired. */
  public static FaceModel train(
      List<Exemplar> exemplars, Modality probe, Recipe recipe, Progress progress) {
    return new FaceModel(
        switch (recipe.preset()) {
          case PAPER ->
              PaperModel.train(exemplars, probe, recipe, PaperModel.Variant.PUBLISHED, progress);
          case TUNED -> TunedModel.train(exemplars, probe, recipe, progress);
        });
  }

  /** A stored model. Its large arrays are read where they lie, as they are needed. */
  public static FaceModel of(Archive archive) {
    try {
      return new FaceModel(
          switch (ModelHeader.preset(archive)) {
            case PAPER -> new PaperModel(archive);
            case TUNED -> new TunedModel(archive);
          });
    } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD,
          "The stored model is damaged: its parts do not fit together. Train it again.",
          e);
    }
  }

  public Archive archive() {
    return learned.archive();
  }

  public Preset preset() {
    return learned.header().recipe().preset();
  }

  public Modality probe() {
    return learned.header().probe();
  }

  /** How many people it was trained on. */
  public int subjects() {
    return learned.header().subjects();
  }

  /** The methods that it was trained for, the best first. */
  public List<FaceMethod> methods() {
    return learned.header().recipe().methods();
  }

  public FaceMatcher matcher(FaceMethod method) {
    if (method == FaceMethod.DIRECT) {
      return DirectMatcher.of(preset());
    }
    if (!methods().contains(method)) {
      throw new Problem(
          "This model was trained for %s only. Search with that, or train one for %s."
              .formatted(methods().getFirst().spelling(), method.spelling()));
    }
    return learned.matcher(method);
  }

  /** The random subspaces, each as cells of the patch grid. */
  public List<int[]> bags() {
    return learned.bags();
  }
}
