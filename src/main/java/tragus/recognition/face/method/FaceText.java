package tragus.recognition.face.method;

import java.util.List;
import java.util.Locale;
import tragus.core.Spelled;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.method.MethodText;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;

final class FaceText implements MethodText {
  private static final String DESCRIBING =
      "The face is turned and scaled so that the eyes lie at fixed places, and filtered to bring out edges and local contrast, which change less between a photograph and another kind of image than brightness does. Many small patches are each described by the directions of their edges and by their texture. ";

  @Override
  public String reference() {
    return "photo";
  }

  @Override
  public String landmarks() {
    return "eyes";
  }

  @Override
  public String describe(Landmarks landmarks) {
    Eyes eyes = (Eyes) landmarks;
    return String.format(
        Locale.ROOT,
        "Eyes at (%.1f, %.1f) and (%.1f, %.1f)",
        eyes.leftX(),
        eyes.leftY(),
        eyes.rightX(),
        eyes.rightY());
  }

  @Override
  public List<String> checklist() {
    return List.of(
        "skin",
        "outline",
        "composition",
        "hair",
        "forehead",
        "eyebrows",
        "eyes",
        "cheeks",
        "nose",
        "ears",
        "mouth",
        "chin and jaw",
        "neck",
        "facial hair",
        "lines",
        "scars",
        "marks",
        "alterations",
        "other");
  }

  @Override
  public String explanation(Method method) {
    return DESCRIBING
        + comparing(Spelled.parse(FaceMethod.class, method.name()))
        + " A person's score is that of their best photograph. The approach follows Klare and Jain (2013).";
  }

  private static String comparing(FaceMethod method) {
    return switch (method) {
      case P_RS ->
          "Each image is then described by how much it resembles each of a set of training faces of its own kind, so that probe and photograph are never compared directly. A model learned from training pairs weighs those resemblances.";
      case D_RS ->
          "A model learned from training pairs keeps the parts of that description that tell people apart, and the probe is compared with each photograph on those.";
      case FUSED ->
          "A model learned from training pairs compares them in several ways, both directly and by their resemblance to the training faces, and the results are added.";
      case DIRECT -> "Those descriptions are compared as they are, with no trained model.";
    };
  }

  @Override
  public String limits(Modality probe) {
    return probe == Modality.SKETCH
        ? "A sketch from a witness's memory is far harder than one drawn from a picture. On real forensic sketches, the best method of the published study had the right person among the top 50 in about one search of five."
        : "Pose, expression, age, lighting and the camera all change a score. Error rates hold only for images like those they were measured on.";
  }

  @Override
  public List<String> notes(CandidateList list) {
    return list.method().model() != null
        ? List.of()
        : List.of(
            "No trained model was used. One trained on "
                + list.method().modality().spelling()
                + " and photo pairs is usually much more accurate.");
  }

  @Override
  public String notCompared(Method method) {
    return ".";
  }
}
