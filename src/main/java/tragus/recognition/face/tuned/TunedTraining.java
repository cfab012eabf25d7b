package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.render.ProbeRenderer;
import tragus.recognition.face.training.TrainingSubjects.PairedSubject;
import tragus.recognition.face.tuned.Pairs.Pair;

/** Trains the tuned preset. With real pairs it trains twice, first for hold-out validation. */
public final class TunedTraining {
  private static final int MOST_HELD_OUT = 300;

  private TunedTraining() {}

  /**
   * Everything but the model's header.
   *
   * @param paired may be empty
   * @param unpaired photos of other people, from which probes are rendered
   */
  public static Archive learn(
      List<PairedSubject> paired,
      List<Description> unpaired,
      Modality probe,
      List<FaceMethod> methods,
      Progress progress) {
    // Manifests are often sorted by artist or by sex, and the first subjects become the prototypes.
    List<PairedSubject> subjects = new ArrayList<>(paired);
    Collections.shuffle(subjects, new Random(0));
    List<Pair> pairs = Augmentation.pairs(subjects, unpaired, probe, progress);
    int people = subjects.size() + (ProbeRenderer.renders(probe) ? unpaired.size() : 0);
    Subspaces subspaces = Subspaces.learn(Pairs.of(pairs), people, progress);
    List<Fusion> fusions;
    if (subjects.isEmpty()) {
      // These are the people who will be searched, so how they score as strangers is what counts.
      progress.report("Scaling the scores", 0, 1);
      fusions =
          Fusion.learn(
              methods,
              subspaces,
              Pairs.of(pairs.subList(0, Math.min(unpaired.size(), Augmentation.SEARCHABLE))));
    } else {
      int count = Math.min(MOST_HELD_OUT, Math.ceilDiv(subjects.size(), 3));
      List<Pair> rest =
          pairs.stream().filter(pair -> pair.subject() < 0 || pair.subject() >= count).toList();
      Subspaces withoutThem =
          Subspaces.learn(Pairs.of(rest), people, progress.within("Hold-out validation"));
      progress.report("Scaling the scores", 0, 1);
      fusions = Fusion.learn(methods, withoutThem, Pairs.of(pairs.subList(0, count)));
    }
    Archive model = Archive.empty();
    subspaces.putInto(model);
    for (int i = 0; i < methods.size(); i++) {
      fusions.get(i).putInto(model, methods.get(i));
    }
    return model;
  }
}
