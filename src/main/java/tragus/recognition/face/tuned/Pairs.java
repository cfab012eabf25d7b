package tragus.recognition.face.tuned;

import java.util.List;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.Sides;

/**
 * Training pairs as two lists in step. The real ones come first.
 *
 * @param real how many have a real probe; the rest have a rendered one
 */
record Pairs(List<Description> probes, List<Description> photos, int real) {
  /** In the mean of a modality, all rendered probes together count as this many real ones. */
  private static final double RENDERED_WORTH = 20;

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

  /**
   * Centres a row for each of these faces in place, and gives the means to use for new faces. The
   * photos show what the population looks like, and the pairs how a probe departs from its photo.
   * Real and rendered probes each depart in their own way.
   */
  Sides centre(Sides rows) {
    int count = rows.probe().rows();
    int width = rows.probe().columns();
    float[] photo = rows.reference().meanRow();
    float[] probe = photo.clone();
    Matrix differences = rows.differences();
    double realShare = real == count ? 1 : real / (real + RENDERED_WORTH);
    for (int[] group : List.of(new int[] {0, real}, new int[] {real, count})) {
      if (group[1] > group[0]) {
        float[] shift = differences.rows(group[0], group[1]).meanRow();
        Floats.add(probe, (float) (group[1] == real ? realShare : 1 - realShare), shift);
        for (int i = group[0] * width; i < group[1] * width; i++) {
          rows.probe().values()[i] -= shift[i % width];
        }
      }
    }
    rows.probe().subtract(photo);
    rows.reference().subtract(photo);
    return new Sides(new Matrix(1, width, probe), new Matrix(1, width, photo));
  }
}
