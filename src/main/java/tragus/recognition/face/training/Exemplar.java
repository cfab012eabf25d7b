package tragus.recognition.face.training;

import java.util.List;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.features.Description;

/**
 * One training image, already described, so that the image itself need not stay in memory.
 *
 * @param views the face as it is, then the altered copies that the preset also learns from
 */
public record Exemplar(String subject, Modality modality, List<Description> views) {
  public static Exemplar of(String subject, Sample.Face face, Recipe recipe) {
    return new Exemplar(subject, face.modality(), recipe.views(face));
  }

  public Description plain() {
    return views.getFirst();
  }
}
