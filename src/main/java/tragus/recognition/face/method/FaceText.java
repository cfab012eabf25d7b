package tragus.recognition.face.method;

import java.util.List;
import java.util.Locale;
import tragus.core.Spelled;
import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.FivePoints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.render.ProbeRenderer;
import tragus.recognition.face.training.GallerySample;
import tragus.recognition.method.MethodText;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.NetworkRole;

final class FaceText implements MethodText {
  private static final String DESCRIBING =
      "The face is turned and scaled so that the eyes lie at fixed places, and filtered to bring out edges and local contrast, which change less between a photograph and another kind of image than brightness does. Many small patches are each described by the directions of their edges and by their texture. ";

  private static final String STRAIGHTENING =
      " Unless release 1.0.0 trained it, the model first smooths a very grainy probe and, if it learned from at least "
          + GallerySample.FEWEST_PEOPLE
          + " people, straightens both faces: it shifts, resizes, stretches and turns each description a little, toward the usual pose and framing. Neither changes a picture that an examiner sees.";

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
    Eyes eyes = ((FaceLandmarks) landmarks).eyes();
    return "Eyes at "
        + point(eyes.leftX(), eyes.leftY())
        + " and "
        + point(eyes.rightX(), eyes.rightY())
        + (landmarks instanceof FivePoints five
            ? ", nose at "
                + point(five.noseX(), five.noseY())
                + ", mouth from "
                + point(five.mouthLeftX(), five.mouthLeftY())
                + " to "
                + point(five.mouthRightX(), five.mouthRightY())
            : "");
  }

  private static String point(double x, double y) {
    return String.format(Locale.ROOT, "(%.1f, %.1f)", x, y);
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
  public List<String> parts(String feature) {
    return switch (feature) {
      case "skin" -> List.of("texture", "tone", "patches");
      case "outline" -> List.of("crown", "width", "lower face");
      case "composition" -> List.of("placing", "asymmetry");
      case "hair" -> List.of("hairline", "parting", "baldness", "texture");
      case "forehead" -> List.of("slope", "brow ridge");
      case "eyebrows" -> List.of("shape", "density", "inner ends", "outer ends", "gaps");
      case "eyes" ->
          List.of(
              "opening",
              "upper lids",
              "lower lids",
              "inner corners",
              "outer corners",
              "irises",
              "lashes");
      case "cheeks" -> List.of("cheekbones", "fullness", "dimples");
      case "nose" -> List.of("root", "bridge", "tip", "nostrils", "wings", "columella", "base");
      case "ears" -> List.of("protrusion", "helix", "antihelix", "tragus", "lobe");
      case "mouth" ->
          List.of(
              "philtrum", "upper lip", "lower lip", "line between the lips", "corners", "teeth");
      case "chin and jaw" -> List.of("chin", "cleft", "jawline", "angle of the jaw");
      case "neck" -> List.of("build", "larynx", "folds");
      case "facial hair" -> List.of("moustache", "beard", "sideburns", "edges of growth");
      case "lines" ->
          List.of(
              "forehead",
              "between the brows",
              "round the eyes",
              "nose to mouth",
              "below the mouth");
      case "scars" -> List.of("place", "shape", "surface");
      case "marks" -> List.of("moles", "freckles", "birthmarks");
      case "alterations" -> List.of("piercings", "tattoos", "surgery");
      default -> List.of();
    };
  }

  @Override
  public String explanation(Method method) {
    return DESCRIBING
        + comparing(Spelled.parse(FaceMethod.class, method.name()))
        + (method.preset() == Preset.TUNED && method.model() != null ? STRAIGHTENING : "")
        + (method.selfTrained()
            ? " No real pairs were available, so the program made its own: it redrew photographs of the gallery to look like this kind of probe, with changes of shape, pose and light."
            : "")
        + (method.networks().stream().anyMatch(network -> network.role() == NetworkRole.EMBEDDER)
            ? " A neural network, which others trained on many photographs and which gives no reasons, also compares the two faces. Its score is added, and counts for more if the probe is a photograph or the head is turned."
            : "")
        + " A person's score is that of their best photograph. The approach follows Klare and Jain (2013).";
  }

  @Override
  public String aboutStages(Preset preset) {
    return preset == Preset.TUNED
        ? " They are the published method's crop and filters. This search used a wider crop, and filters of the same kind."
        : "";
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
  public String withoutModel(Modality probe) {
    return ProbeRenderer.renders(probe)
        ? "A gallery of "
            + GallerySample.FEWEST_PEOPLE
            + " people or more trains its own model at its first search. Real pairs make a better one."
        : "No model is trained for this kind of probe, so the pictures are compared directly.";
  }

  @Override
  public List<String> notes(CandidateList list) {
    Method method = list.method();
    String kind = method.modality().spelling();
    if (method.selfTrained()) {
      return List.of(
          "The model trained itself on this gallery's photos, with rendered "
              + kind
              + " images in place of real ones. A model trained on the lab's own pairs is usually more accurate.");
    }
    if (method.model() != null) {
      return List.of();
    }
    if (list.oneToOne()) {
      return List.of(
          "No trained model was used, so this is an untrained score. A model that is trained on real pairs is usually more accurate.");
    }
    String why = "";
    if (!ProbeRenderer.renders(method.modality())) {
      why = " None can be learned from photos alone for " + kind + " probes.";
    } else if (list.gallery().people() < GallerySample.FEWEST_PEOPLE) {
      why =
          " The gallery is too small to train its own, which takes "
              + GallerySample.FEWEST_PEOPLE
              + " people.";
    }
    return List.of(
        "No trained model was used, so these are untrained scores."
            + why
            + " A model that is trained on real pairs is usually more accurate.");
  }

  @Override
  public String notCompared(Method method) {
    return ".";
  }
}
