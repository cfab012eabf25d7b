package tragus.recognition.face;

import java.util.Arrays;
import java.util.List;

/** The features of the probe and those of the gallery photo, which P-RS allows to differ. */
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
