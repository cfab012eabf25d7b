package tragus.recognition.face;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.TrainingSet.Subject;

/** Trains twice: without some subjects, to see how strangers score, and then with everyone. */
final class TunedTraining {
  private static final int MOST_HELD_OUT = 300;

  private TunedTraining() {}

  static Archive learn(TrainingSet set, Recipe recipe, Progress progress) {
    // Manifests are often sorted by artist or by sex, and the first subjects become the prototypes.
    List<Subject> subjects = new ArrayList<>(set.subjects());
    Collections.shuffle(subjects, new Random(0));
    List<Description> unpaired = set.unpaired().stream().map(Exemplar::plain).toList();

    Archive model = Archive.empty();
    List<Matrix> scores = heldOutScores(subjects, unpaired, progress.within("Rehearsal"));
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
      List<Subject> subjects, List<Description> unpaired, Progress progress) {
    int count = Math.min(MOST_HELD_OUT, Math.ceilDiv(subjects.size(), 3));
    List<Subject> heldOut = subjects.subList(0, count);
    Subspaces rehearsal =
        Subspaces.learn(Pairs.of(subjects.subList(count, subjects.size())), unpaired, progress);
    List<Matrix> probes =
        rehearsal.project(
            heldOut.stream().map(s -> s.probes().getFirst().plain()).toList(), Role.PROBE);
    List<Matrix> photos =
        rehearsal.project(
            heldOut.stream().map(s -> s.photos().getFirst().plain()).toList(), Role.REFERENCE);
    return IntStream.range(0, probes.size())
        .mapToObj(part -> Subspace.scores(probes.get(part), photos.get(part)))
        .toList();
  }
}
