package tragus.recognition.face.paper;

import java.util.Arrays;
import java.util.List;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.training.Bags;

/**
 * The features of the probe and those of the gallery photo. P-RS allows them to differ (equation
 * 20), because it assumes only that both faces resemble the same prototypes (equation 8).
 */
public record Pairing(Representation probe, Representation reference) {
  /** The paper's six, with the same features on both sides. */
  public static List<Pairing> same() {
    return all().stream().filter(pairing -> pairing.probe == pairing.reference).toList();
  }

  /** All 36, those with one kind of gallery features together. */
  public static List<Pairing> all() {
    return Arrays.stream(Representation.values())
        .flatMap(photo -> Arrays.stream(Representation.values()).map(p -> new Pairing(p, photo)))
        .toList();
  }

  Representation of(Role role) {
    return role == Role.PROBE ? probe : reference;
  }

  /** Both sides share the bags, and each kind of gallery features has its own. */
  List<int[]> bags() {
    return Bags.drawn(reference.spelling().hashCode());
  }
}
