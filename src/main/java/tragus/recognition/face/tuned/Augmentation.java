package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.recognition.face.embedding.Embeddings;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.ProbeFacts;
import tragus.recognition.face.features.Strokes;
import tragus.recognition.face.render.ProbeRenderer;
import tragus.recognition.face.render.Variation;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.TrainingSubjects.PairedSubject;
import tragus.recognition.face.tuned.Pairs.Pair;

/**
 * Makes the training pairs: the real ones, the real ones as on another day, and probes rendered
 * from photos. A sketch drawn from the very photo that it is paired with shares that photo's pose,
 * light and hair, and a model of such pairs alone would learn to match those.
 */
final class Augmentation {
  /** This many of the rendered probes keep their crop, so that they can be searched with. */
  static final int SEARCHABLE = 200;

  /** Someone with dozens of images would otherwise rule what is learned. */
  private static final int MOST_A_SUBJECT = 6;

  /** Past this many pairs, more add time and memory and little else. */
  private static final int ENOUGH = 2000;

  /** Rendered pairs still show other styles when real ones are many. */
  private static final int FEWEST_RENDERED = 600;

  private static final int MOST_RENDERED = 3000;

  /** The share of rendered probes that keep their photo's pose, light and hair. */
  private static final double UNCHANGED = 0.7;

  private Augmentation() {}

  static List<Pair> pairs(
      List<PairedSubject> subjects,
      List<Description> unpaired,
      Modality modality,
      Progress progress) {
    List<Pair> given = given(subjects);
    List<Pair> pairs = new ArrayList<>(given);
    int copies = Math.min(3 * given.size(), Math.max(given.size(), ENOUGH / 2 - given.size()));
    pairs.addAll(
        each(
            Math.min(copies, ENOUGH),
            "Varying the pairs",
            progress,
            (i, random) -> varied(given, i, random)));
    if (ProbeRenderer.renders(modality)) {
      List<Pair> photos = photos(subjects, unpaired);
      int wanted = Math.max(FEWEST_RENDERED, MOST_RENDERED - 5 * pairs.size() / 2);
      pairs.addAll(
          each(
              Math.min(wanted, MOST_A_SUBJECT * photos.size()),
              "Rendering probes from photos",
              progress,
              (i, random) -> rendered(photos, i, modality, random)));
    }
    return pairs;
  }

  /**
   * Every subject's first pair comes before anyone's second, since prototypes are the first rows.
   */
  private static List<Pair> given(List<PairedSubject> subjects) {
    List<Pair> pairs = new ArrayList<>();
    for (int turn = 0; turn < MOST_A_SUBJECT; turn++) {
      for (int number = 0; number < subjects.size(); number++) {
        List<Exemplar> probes = subjects.get(number).probes();
        List<Exemplar> photos = subjects.get(number).photos();
        if (turn < Math.max(probes.size(), photos.size())) {
          pairs.add(
              new Pair(
                  number,
                  probes.get(turn % probes.size()).plain(),
                  photos.get(turn % photos.size()).plain(),
                  true));
        }
      }
    }
    return pairs;
  }

  /** One photo a person, each standing in for its own probe until that is rendered. */
  private static List<Pair> photos(List<PairedSubject> subjects, List<Description> unpaired) {
    List<Pair> photos = new ArrayList<>();
    unpaired.forEach(photo -> photos.add(new Pair(-1, photo, photo, false)));
    // Galleries are often sorted by place or by sex, and only the first may be needed.
    Collections.shuffle(photos, new Random(0));
    for (int number = 0; number < subjects.size(); number++) {
      Description photo = subjects.get(number).photos().getFirst().plain();
      photos.add(new Pair(number, photo, photo, false));
    }
    return photos;
  }

  private static Pair varied(List<Pair> given, int number, SplittableRandom random) {
    Pair pair = given.get(number % given.size());
    Raster another = anyPhoto(given, random);
    return new Pair(
        pair.subject(),
        Description.of(Variation.ANOTHER_POSE.apply(pair.probe().facts().crop(0), another, random)),
        Description.of(Variation.other().apply(pair.photo().facts().crop(0), another, random)),
        true);
  }

  private static Pair rendered(
      List<Pair> photos, int number, Modality modality, SplittableRandom random) {
    Pair source = photos.get(number % photos.size());
    Variation variation = random.nextDouble() < UNCHANGED ? Variation.same() : Variation.other();
    Raster crop =
        ProbeRenderer.render(
            variation.apply(source.photo().facts().crop(0), anyPhoto(photos, random), random),
            modality,
            random);
    var probe =
        new Description(
            Strokes.of(crop),
            Embeddings.NONE,
            number < SEARCHABLE ? ProbeFacts.rendered(modality, crop) : null);
    return new Pair(source.subject(), probe, source.photo(), false);
  }

  private static Raster anyPhoto(List<Pair> pairs, SplittableRandom random) {
    return pairs.get(random.nextInt(pairs.size())).photo().facts().crop(0);
  }

  /** Each pair has its own generator, so the order in which threads reach them changes nothing. */
  private static List<Pair> each(
      int count,
      String stage,
      Progress progress,
      BiFunction<Integer, SplittableRandom, Pair> make) {
    return count == 0
        ? List.of()
        : Parallel.map(
            IntStream.range(0, count).boxed().toList(),
            stage,
            progress,
            i -> make.apply(i, new SplittableRandom(i)));
  }
}
