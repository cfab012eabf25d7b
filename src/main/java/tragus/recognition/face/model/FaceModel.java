package tragus.recognition.face.model;

import java.util.List;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.fusion.EmbeddingSpace;
import tragus.recognition.face.fusion.NetworkFusion;
import tragus.recognition.face.network.FaceNetworks;
import tragus.recognition.face.paper.PaperModel;
import tragus.recognition.face.released.ReleasedModel;
import tragus.recognition.face.render.ProbeRenderer;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.GallerySample;
import tragus.recognition.face.training.ModelHeader;
import tragus.recognition.face.training.TrainedModel;
import tragus.recognition.face.training.TrainingSubjects;
import tragus.recognition.face.training.TrainingSubjects.PairedSubject;
import tragus.recognition.face.tuned.TunedModel;
import tragus.recognition.face.tuned.TunedTraining;

/**
 * What was learned about one probe modality, from real pairs, from a gallery's photos, or from
 * both.
 */
public final class FaceModel {
  public static final int FEWEST_SUBJECTS = TrainingSubjects.FEWEST;

  private static final String ADAPTED_TO = "adapted-to";

  private final TrainedModel learned;

  private FaceModel(TrainedModel learned) {
    this.learned = learned;
  }

  /** Learns from the subjects who have both sides. Other photos count as unpaired. */
  public static FaceModel train(
      List<Exemplar> exemplars, Modality probe, Recipe recipe, Progress progress) {
    return train(exemplars, GallerySample.NONE, probe, recipe, progress);
  }

  /**
   * The same, and the tuned preset also learns from a gallery's photos, which helps most if pairs
   * are few.
   */
  public static FaceModel train(
      List<Exemplar> exemplars,
      GallerySample gallery,
      Modality probe,
      Recipe recipe,
      Progress progress) {
    if (recipe.preset() == Preset.PAPER) {
      return new FaceModel(
          PaperModel.train(exemplars, probe, recipe, PaperModel.Variant.PUBLISHED, progress));
    }
    TrainingSubjects set = TrainingSubjects.enough(exemplars, probe);
    List<Description> unpaired =
        Stream.concat(set.onePhotoOfEachUnpaired().stream(), gallery.photos().stream()).toList();
    return tuned(set.subjects(), unpaired, probe, recipe, progress);
  }

  /** Whether {@link #fromGallery} can serve. If not, {@link #untrained} does. */
  public static boolean learnsFromGallery(Modality probe, int people) {
    return ProbeRenderer.renders(probe) && people >= GallerySample.FEWEST_PEOPLE;
  }

  /** A tuned model from no pairs at all. The same photos in the same order give the same model. */
  public static FaceModel fromGallery(GallerySample gallery, Modality probe, Progress progress) {
    if (!learnsFromGallery(probe, gallery.photos().size())) {
      throw new Problem(
          Problem.Code.NOT_ENOUGH_DATA,
          "A %s model needs pairs, or readable photos of at least %s people."
              .formatted(probe.spelling(), GallerySample.FEWEST_PEOPLE));
    }
    return tuned(List.of(), gallery.photos(), probe, Recipe.of(Preset.TUNED, null, null), progress);
  }

  private static FaceModel tuned(
      List<PairedSubject> subjects,
      List<Description> unpaired,
      Modality probe,
      Recipe recipe,
      Progress progress) {
    Archive archive =
        TrainingSubjects.unlessAllAlike(
            () -> TunedTraining.learn(subjects, unpaired, probe, recipe.methods(), progress));
    Embedder embedder = recipe.embedder();
    if (embedder != null) {
      EmbeddingSpace.adapt(embedder, subjects, archive);
      archive.settings().put(ADAPTED_TO, embedder.fingerprint());
    }
    ModelHeader.seal(archive, recipe, probe, subjects.size());
    return new FaceModel(new TunedModel(archive));
  }

  /** A stored model. Its large arrays are read where they lie, as they are needed. */
  public static FaceModel of(Archive archive) {
    try {
      return new FaceModel(
          switch (ModelHeader.preset(archive)) {
            case PAPER -> new PaperModel(archive);
            case TUNED ->
                ModelHeader.isFirstFormat(archive)
                    ? new ReleasedModel(archive)
                    : new TunedModel(archive);
          });
    } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD,
          "The stored model is damaged: its parts do not fit together. Train it again.",
          e);
    }
  }

  /**
   * The direct method, which needs no model. The tuned one is fused with the embedder if there is
   * one.
   */
  public static FaceMatcher untrained(Preset preset, FaceNetworks networks) {
    return withNetworks(DirectMatcher.of(preset), networks);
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

  /** How many people's real pairs it was trained on; 0 if it learned from a gallery alone. */
  public int subjects() {
    return learned.header().subjects();
  }

  /** The methods that it was trained for, the best first. */
  public List<FaceMethod> methods() {
    return learned.header().recipe().methods();
  }

  public FaceMatcher matcher(FaceMethod method) {
    return matcher(method, FaceNetworks.NONE);
  }

  /**
   * The networks join the tuned preset's fused and direct methods. A model that was trained with an
   * embedder keeps to its own. The matcher's recipe tells which networks it uses.
   */
  public FaceMatcher matcher(FaceMethod method, FaceNetworks networks) {
    if (method == FaceMethod.DIRECT) {
      return untrained(preset(), networks);
    }
    if (!methods().contains(method)) {
      throw new Problem(
          "This model was trained for %s only. Search with that, or train one for %s."
              .formatted(methods().getFirst().spelling(), method.spelling()));
    }
    FaceMatcher matcher = learned.matcher(method);
    // A model of the first format has already fused its embedder.
    if (method != FaceMethod.FUSED || matcher.recipe().embedder() != null) {
      return matcher;
    }
    Embedder own = learned.header().recipe().embedder();
    Embedder embedder = own == null ? networks.embedder() : own;
    return embedder != null && embedder.fingerprint().equals(archive().settings().get(ADAPTED_TO))
        ? new NetworkFusion(
            matcher, embedder, networks.detector(), EmbeddingSpace.in(archive(), embedder))
        : withNetworks(matcher, networks);
  }

  /** How the names of its matchers' templates begin. */
  public String templateKind() {
    return learned.matcher(methods().getFirst()).templateKind();
  }

  /** The random subspaces, each as cells of the patch grid. */
  public List<int[]> bags() {
    return learned.bags();
  }

  private static FaceMatcher withNetworks(FaceMatcher matcher, FaceNetworks networks) {
    Embedder embedder = networks.embedder();
    return embedder == null || matcher.recipe().preset() == Preset.PAPER
        ? matcher
        : new NetworkFusion(matcher, embedder, networks.detector(), EmbeddingSpace.plain(embedder));
  }
}
