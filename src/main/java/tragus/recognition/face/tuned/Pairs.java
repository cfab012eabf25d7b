package tragus.recognition.face.tuned;

import java.util.List;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;

/**
 * Training pairs as two lists in step. The real ones come first.
 *
 * @param real how many have a real probe; the rest have a rendered one
 */
record Pairs(List<Description> probes, List<Description> photos, int real) {
  /** One pair, with the number of its subject, or -1 for someone who has only a photo. */
  record Pair(int subject, Description probe, Description photo, boolean real) {}

  static Pairs of(List<Pair> pairs) {
    return new Pairs(
        pairs.stream().map(Pair::probe).toList(),
        pairs.stream().map(Pair::photo).toList(),
        (int) pairs.stream().filter(Pair::real).count());
  }

  List<Description> side(Role role) {
    return role == Role.PROBE ? probes : photos;
  }
}
