package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.List;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.TrainingSubjects;

/**
 * Training pairs as two lists in step: every pair as it is, then every pair mirrored, and so on
 * through the views.
 *
 * @param count the pairs in one view
 */
record Pairs(List<Description> probes, List<Description> photos, int count) {
  /** Someone with dozens of images would otherwise rule what is learned. */
  private static final int MOST_A_SUBJECT = 6;

  /** Past this many rows, shifted copies add time and memory and nothing else. */
  private static final int ENOUGH_ROWS = 2400;

  static Pairs of(List<TrainingSubjects.PairedSubject> subjects) {
    List<Exemplar> probes = new ArrayList<>();
    List<Exemplar> photos = new ArrayList<>();
    // Every subject's first pair comes before anyone's second, since prototypes are the first rows.
    for (int turn = 0; turn < MOST_A_SUBJECT; turn++) {
      for (TrainingSubjects.PairedSubject subject : subjects) {
        if (turn < Math.max(subject.probes().size(), subject.photos().size())) {
          probes.add(subject.probes().get(turn % subject.probes().size()));
          photos.add(subject.photos().get(turn % subject.photos().size()));
        }
      }
    }
    int views = Math.clamp(ENOUGH_ROWS / probes.size(), 2, probes.getFirst().views().size());
    return new Pairs(byView(probes, views), byView(photos, views), probes.size());
  }

  private static List<Description> byView(List<Exemplar> images, int views) {
    List<Description> rows = new ArrayList<>();
    for (int view = 0; view < views; view++) {
      for (Exemplar image : images) {
        rows.add(image.views().get(view));
      }
    }
    return rows;
  }

  List<Description> side(Role role) {
    return role == Role.PROBE ? probes : photos;
  }

  /** The plain and the mirrored pairs, without the shifted ones. */
  Pairs unshifted() {
    int rows = Math.min(probes.size(), 2 * count);
    return new Pairs(probes.subList(0, rows), photos.subList(0, rows), count);
  }
}
