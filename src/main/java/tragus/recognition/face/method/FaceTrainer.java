package tragus.recognition.face.method;

import java.util.List;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.method.Trainer;

/** Learns a face model from pairs of a photo and a probe image. */
record FaceTrainer(Modality probe, Recipe recipe) implements Trainer<Exemplar> {
  static FaceTrainer of(Request request) {
    FaceMethod method =
        request.method() == null ? null : Spelled.parse(FaceMethod.class, request.method());
    if (method == FaceMethod.DIRECT) {
      throw new Problem("The method direct needs no training: search with it as it is.");
    }
    return new FaceTrainer(
        request.probe(),
        Recipe.of(
            request.preset(),
            method,
            request.embedder() == null ? null : Embedder.read(request.embedder())));
  }

  @Override
  public Exemplar describe(String subject, Sample sample) {
    return Exemplar.of(subject, (Sample.Face) sample, recipe);
  }

  @Override
  public Learned learn(List<Exemplar> images, Progress progress) {
    FaceModel model = FaceModel.train(images, probe, recipe, progress);
    return new Learned(
        model.archive(),
        model.methods().stream().map(FaceMethod::spelling).toList(),
        model.subjects());
  }
}
