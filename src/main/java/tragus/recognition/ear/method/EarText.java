package tragus.recognition.ear.method;

import java.util.List;
import java.util.Locale;
import tragus.core.Spelled;
import tragus.core.sample.EarPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.EarSettings;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.icp.Icp;
import tragus.recognition.method.MethodText;
import tragus.records.searches.CandidateList;
import tragus.records.searches.Method;
import tragus.records.searches.SearchedGallery;

final class EarText implements MethodText {
  private static final String DESCRIBING =
      "The ear is found in the 3D scan and cut out upright. Each point is classed by how the surface bends there (peak, ridge, pit, valley and so on), and the classes are counted in small blocks. ";

  @Override
  public String reference() {
    return "ear scan";
  }

  @Override
  public String landmarks() {
    return "ear";
  }

  @Override
  public String describe(Landmarks landmarks) {
    EarPose ear = (EarPose) landmarks;
    return String.format(
        Locale.ROOT,
        "A %s ear with its canal at (%.1f, %.1f), turned %.1f°",
        ear.side().spelling(),
        ear.column(),
        ear.row(),
        ear.degrees());
  }

  @Override
  public List<String> checklist() {
    return List.of("helix", "antihelix", "tragus", "antitragus", "concha", "fossae", "lobe");
  }

  @Override
  public List<String> parts(String feature) {
    return switch (feature) {
      case "helix" -> List.of("root", "upper rim", "rear rim", "tubercle", "fold");
      case "antihelix" -> List.of("stem", "upper branch", "lower branch");
      case "tragus" -> List.of("shape", "notch above");
      case "antitragus" -> List.of("shape", "notch between");
      case "concha" -> List.of("upper bowl", "lower bowl", "depth");
      case "fossae" -> List.of("triangular", "scaphoid");
      case "lobe" -> List.of("attachment", "shape", "creases", "piercings");
      default -> List.of();
    };
  }

  @Override
  public String explanation(Method method) {
    EarMethod comparing = Spelled.parse(EarMethod.class, method.name());
    return DESCRIBING
        + (EarSettings.of(method.preset(), comparing).codesAlignedViews()
            ? "A rough alignment chooses a shortlist, and each of its ears is laid onto the probe before it is cut out. Only those ears are learned from. "
            : "")
        + comparing(comparing)
        + (method.preset() == Preset.TUNED && comparing.alignsSurfaces()
            ? " Each ear is laid onto the other in turn, and may bend a little to fit. The gap is a root mean square, less what the scanners' blur and noise account for. No point counts for more than "
                + Icp.mostMm(Preset.TUNED)
                + " mm, and one that may lie on hair or was seen at a slant counts for less. So the gap is a score, and parts of the two ears can lie much further apart."
            : "")
        + (method.anySide()
            ? " Left and right ears were compared with each other, by mirroring one."
            : " Only ears of the probe's side were compared.")
        + " The surface classes follow Zhang, Li, Li and Yang (2016).";
  }

  private static String comparing(EarMethod method) {
    return switch (method) {
      case LC_KSVD ->
          "The probe's counts are expressed as a mix of a few patterns learned from the gallery, and people are ranked by how strongly that mix points to them. It always points to someone, and a score depends on who else is enrolled.";
      case SRC ->
          "People are ranked by how well their own scans can rebuild the probe's counts. A score depends on who else is enrolled.";
      case NEAREST -> "People are ranked by how near their counts are to the probe's.";
      case ICP ->
          "For the ranking, the probe's surface is laid onto each enrolled ear as closely as it will go; the score is the gap in millimetres with a minus sign.";
      case FUSED ->
          "The counts and a rough alignment choose a shortlist. The probe's surface is then laid onto each of those ears as closely as it will go; for them, the score is the gap in millimetres with a minus sign.";
    };
  }

  @Override
  public String limits(Modality probe) {
    return "Hair, earrings and the angle of the scan all change the measured surface. Two ears that lie close together need not be one person's.";
  }

  @Override
  public List<String> notes(CandidateList list) {
    Preset preset = list.method().preset();
    SearchedGallery gallery = list.gallery();
    boolean chosenForThem =
        list.method()
            .name()
            .equals(EarMatchers.best(preset, gallery.images(), gallery.people()).spelling());
    return EarMatchers.notice(preset, gallery.images(), gallery.people())
        .filter(_ -> chosenForThem)
        .stream()
        .toList();
  }

  @Override
  public String notCompared(Method method) {
    return method.anySide()
        ? "."
        : ": they have no usable scan of this side's ear. A search of either side compares their other ear, mirrored, which is less accurate.";
  }
}
