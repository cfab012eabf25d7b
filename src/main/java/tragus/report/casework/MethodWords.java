package tragus.report.casework;

import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.face.FaceMethod;
import tragus.records.searches.Method;

/** Each method as it would be explained to a jury. */
final class MethodWords {
  private static final String FACE =
      "The face is turned and scaled so that the eyes lie at fixed places, and filtered to bring out edges and local contrast, which change less between a photograph and another kind of image than brightness does. Many small patches are each described by the directions of their edges and by their texture. ";
  private static final String EAR =
      "The ear is found in the 3D scan and cut out upright. Each point is classed by how the surface bends there (peak, ridge, pit, valley and so on), and the classes are counted in small blocks. ";

  private MethodWords() {}

  static String of(Method method) {
    return method.modality().isFace()
        ? FACE
            + face(Spelled.parse(FaceMethod.class, method.name()))
            + " A person's score is that of their best photograph. The approach follows Klare and Jain (2013)."
        : EAR
            + ear(Spelled.parse(EarMethod.class, method.name()))
            + bending(method)
            + (method.anySide()
                ? " Left and right ears were compared with each other, by mirroring one."
                : " Only ears of the probe's side were compared.")
            + " The surface classes follow Zhang, Li, Li and Yang (2016).";
  }

  /** What the reader should know whatever the validation says. */
  static String limits(Modality modality) {
    return switch (modality) {
      case SKETCH ->
          "A sketch from a witness's memory is far harder than one drawn from a picture. On real forensic sketches, the best method of the published study had the right person among the top 50 in about one search of five.";
      case EAR ->
          "Hair, earrings and the angle of the scan all change the measured surface. Two ears that lie close together need not be one person's.";
      case PHOTO, THERMAL, NIR ->
          "Pose, expression, age, lighting and the camera all change a score. Error rates hold only for images like those they were measured on.";
    };
  }

  private static String bending(Method method) {
    return method.preset() == Preset.TUNED
            && Spelled.parse(EarMethod.class, method.name()).alignsSurfaces()
        ? " Each ear is laid onto the other in turn, and may bend a little to fit."
        : "";
  }

  private static String face(FaceMethod method) {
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

  private static String ear(EarMethod method) {
    return switch (method) {
      case LC_KSVD ->
          "The probe's counts are expressed as a mix of a few patterns learned from the gallery, and people are ranked by how strongly that mix points to them. It always points to someone, and a score depends on who else is enrolled.";
      case SRC ->
          "People are ranked by how well their own scans can rebuild the probe's counts. A score depends on who else is enrolled.";
      case NEAREST -> "People are ranked by how near their counts are to the probe's.";
      case ICP ->
          "For the ranking, the probe's surface is laid onto each enrolled ear as closely as it will go; the score is the mean gap in millimetres with a minus sign.";
      case FUSED ->
          "The counts and a rough alignment choose a shortlist. The probe's surface is then laid onto each of those ears as closely as it will go; for them, the score is the mean gap in millimetres with a minus sign.";
    };
  }
}
