package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.TrainingSubjects;
import tragus.recognition.face.training.TrainingSubjects.PairedSubject;

/**
 * Trains twice: first for hold-out validation, which shows how mates and strangers score, and then
 * with everyone.
 */
final class TunedTraining {
  private static final int MOST_HELD_OUT = 300;

  private TunedTraining() {}

  static Archive learn(TrainingSubjects set, Recipe recipe, Progress progress) {
    // Manifests are often sorted by artist or by sex, and the first subjects become the prototypes.
    List<PairedSubject> subjects = new ArrayList<>(set.subjects());
    Collections.shuffle(subjects, new Random(0));
    List<Description> unpaired = set.unpaired().stream().map(Exemplar::plain).toList();

    Archive model = Archive.empty();
    List<Matrix> scores = heldOutScores(subjects, unpaired, progress.within("Hold-out validation"));
    for (FaceMethod method : recipe.methods()) {
      Fusion fusion =
          method == FaceMethod.FUSED
              ? Fusion.learn(scores)
              : Fusion.only(Subspaces.NAMES.indexOf(method.spelling()), scores);
      fusion.putInto(model, method);
    }
    Subspaces.learn(Pairs.of(subjects), unpaired, progress).putInto(model);
    return model;
  }

  private static List<Matrix> heldOutScores(
      List<PairedSubject> subjects, List<Description> unpaired, Progress progress) {
    int count = Math.min(MOST_HELD_OUT, Math.ceilDiv(subjects.size(), 3));
    List<PairedSubject> heldOut = subjects.subList(0, count);
    Subspaces withoutThem =
        Subspaces.learn(Pairs.of(subjects.subList(count, subjects.size())), unpaired, progress);
    List<Matrix> probes =
        withoutThem.project(
            heldOut.stream().map(s -> s.probes().getFirst().plain()).toList(), Role.PROBE);
    List<Matrix> photos =
        withoutThem.project(
            heldOut.stream().map(s -> s.photos().getFirst().plain()).toList(), Role.REFERENCE);
    return IntStream.range(0, probes.size())
        .mapToObj(part -> Subspace.scores(probes.get(part), photos.get(part)))
        .toList();
  }
}
