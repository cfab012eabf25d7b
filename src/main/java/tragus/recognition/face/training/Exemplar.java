package tragus.recognition.face.training;

import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.features.Description;

/** One training image, already described, so that the image itself need not stay in memory. */
public record Exemplar(String subject, Modality modality, Description plain) {
  public static Exemplar of(String subject, Sample.Face face, Recipe recipe) {
    return new Exemplar(subject, face.modality(), recipe.describe(face));
  }
}
