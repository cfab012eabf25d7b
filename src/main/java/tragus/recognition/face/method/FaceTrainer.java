package tragus.recognition.face.method;

import java.util.List;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.face.network.FaceNetworks;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.GallerySample;
import tragus.recognition.face.training.TrainingSubjects;
import tragus.recognition.method.GalleryPhotos;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Trainer;

/**
 * Learns a face model from pairs of a photo and a probe image, from a gallery, or from both.
 *
 * @param holdsEmbedder whether the model keeps a copy of its embedder, as it must unless that is
 *     the workspace's
 */
record FaceTrainer(Modality probe, Recipe recipe, boolean holdsEmbedder)
    implements Trainer<Exemplar> {
  static FaceTrainer of(Request request, NetworkShelf networks) {
    FaceMethod method =
        request.method() == null ? null : Spelled.parse(FaceMethod.class, request.method());
    if (method == FaceMethod.DIRECT) {
      throw new Problem("The method direct needs no training: search with it as it is.");
    }
    Embedder own = request.embedder() == null ? null : Embedder.read(request.embedder());
    return new FaceTrainer(
        request.probe(),
        Recipe.of(request.preset(), method, own)
            .with(FaceNetworks.of(networks.networks(), networks)),
        own != null);
  }

  @Override
  public Exemplar describe(String subject, Sample sample) {
    return Exemplar.of(subject, (Sample.Face) sample, recipe);
  }

  @Override
  public Learned learn(List<Exemplar> images, GalleryPhotos gallery, Progress progress) {
    TrainingSubjects.enough(images, probe);
    int wanted =
        GallerySample.MOST_PEOPLE - (int) images.stream().map(Exemplar::subject).distinct().count();
    GallerySample photos =
        recipe.preset() == Preset.TUNED
                && wanted >= GallerySample.FEWEST_PEOPLE
                && FaceModel.learnsFromGallery(probe, gallery.people())
            ? GallerySample.of(gallery, wanted, progress)
            : GallerySample.NONE;
    return learned(FaceModel.train(images, photos, probe, recipe, progress), photos);
  }

  @Override
  public Learned selfTrain(GalleryPhotos gallery, Progress progress) {
    GallerySample photos = GallerySample.of(gallery, GallerySample.MOST_PEOPLE, progress);
    return learned(FaceModel.fromGallery(photos, probe, progress), photos);
  }

  private Learned learned(FaceModel model, GallerySample photos) {
    if (!holdsEmbedder) {
      Embedder.removeFrom(model.archive());
    }
    return new Learned(
        model.archive(),
        model.methods().stream().map(FaceMethod::spelling).toList(),
        model.subjects(),
        photos.people(),
        model.templateKind());
  }
}
