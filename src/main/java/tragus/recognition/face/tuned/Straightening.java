package tragus.recognition.face.tuned;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.align.HeadMotion;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.MovableStrokes;
import tragus.recognition.face.training.GallerySample;
import tragus.recognition.face.training.Sides;

/**
 * Moves each face toward the usual pose and framing, so that two pictures of one person meet there.
 *
 * <p>It is a cascade of ridge regressions from a face's outline to the {@link HeadMotion}s, as in
 * supervised descent (Xiong and De la Torre, 2013), but it needs no landmarks. Training moves the
 * faces by known amounts, and learns to tell those. A face that was turned or badly framed to begin
 * with looks as if it had been moved, and is moved back too.
 *
 * @param steps none if the model has seen too few people to tell a pose from a person's own shape
 */
record Straightening(List<Step> steps) {
  /** The standard deviation of the amounts that each step learns to undo. */
  private static final double[] REACH = {1.5, 1};

  /** The weight of telling the same amounts from a probe and from its photo. */
  private static final float AGREEMENT = 4;

  /** It is strong, since what is learned from rendered probes has to hold for real ones. */
  private static final double SHRINKAGE = 25;

  private static final List<HeadMotion> MOTIONS = List.of(HeadMotion.values());
  private static final String NAME = "straightening-";

  /**
   * One regression. Symmetric motions are told from the outline's sums and the others from its
   * differences, so a mirror image is straightened into the mirror image.
   *
   * @param weights a row for each motion
   * @param means of the outline's sums
   */
  record Step(Matrix weights, Sides means) {
    /** Takes what it still sees of each motion off the amounts. */
    private void correct(float[] amounts, MovableStrokes face, Role role) {
      List<float[]> outline = face.outline(amounts);
      Floats.add(outline.getFirst(), -1, means.of(role).values());
      for (int motion = 0; motion < amounts.length; motion++) {
        amounts[motion] -= (float) Floats.dot(weights.row(motion), outline.get(half(motion)));
      }
    }
  }

  static Straightening learn(Pairs pairs, int people, Progress progress) {
    List<Step> steps = new ArrayList<>();
    if (people >= GallerySample.FEWEST_PEOPLE) {
      for (double reach : REACH) {
        steps.add(new Straightening(steps).next(pairs, reach, progress));
      }
    }
    return new Straightening(List.copyOf(steps));
  }

  /** Both faces of a pair are straightened as far as the photo is so far, and then moved alike. */
  private Step next(Pairs pairs, double reach, Progress progress) {
    int count = pairs.photos().size();
    var random = new SplittableRandom(steps.size());
    Matrix known = Matrix.zeros(count, MOTIONS.size());
    for (int i = 0; i < known.values().length; i++) {
      known.values()[i] = (float) (reach * random.nextGaussian());
    }
    Matrix amounts =
        Matrix.ofRows(
                onceEach(
                    pairs.photos(), photo -> amounts(new MovableStrokes(photo), Role.REFERENCE)))
            .add(1, known);
    List<Sides> halves =
        IntStream.range(0, 2)
            .mapToObj(_ -> Sides.each(_ -> Matrix.zeros(count, MovableStrokes.HALF_OUTLINE)))
            .toList();
    Parallel.forEach(
        count,
        "Learning to straighten faces",
        progress,
        pair -> {
          for (Role role : Role.values()) {
            var outline = new MovableStrokes(pairs.side(role).get(pair)).outline(amounts.row(pair));
            for (int half = 0; half < 2; half++) {
              float[] row = outline.get(half);
              System.arraycopy(
                  row, 0, halves.get(half).of(role).values(), pair * row.length, row.length);
            }
          }
        });
    Sides means = pairs.centre(halves.getFirst());
    List<Matrix> ofHalf = Parallel.map(halves, half -> regression(half, known));
    return new Step(
        Matrix.ofRows(
            IntStream.range(0, MOTIONS.size())
                .mapToObj(motion -> ofHalf.get(half(motion)).row(motion))
                .toList()),
        means);
  }

  /** A row of weights for each column of what is known. They serve probes and photos alike. */
  private static Matrix regression(Sides outlines, Matrix known) {
    Matrix sums = outlines.sums();
    Matrix scatter = sums.scatter().add(AGREEMENT, outlines.differences().scatter());
    Matrix whitening =
        Lapack.whitening(scatter.addToDiagonal(SHRINKAGE * scatter.trace() / scatter.rows()));
    return known.transposedTimes(sums).scale(2).timesTransposed(whitening).times(whitening);
  }

  private static int half(int motion) {
    return MOTIONS.get(motion).symmetric() ? 0 : 1;
  }

  static Straightening in(Archive model) {
    List<Step> steps = new ArrayList<>();
    while (model.arrays().containsKey(NAME + steps.size())) {
      String name = NAME + steps.size();
      steps.add(
          new Step(
              new Matrix(MOTIONS.size(), MovableStrokes.HALF_OUTLINE, model.floats(name)),
              Sides.in(model, name + "-means")));
    }
    return new Straightening(List.copyOf(steps));
  }

  void putInto(Archive model) {
    for (int step = 0; step < steps.size(); step++) {
      model.put(NAME + step, steps.get(step).weights.values());
      steps.get(step).means.putInto(model, NAME + step + "-means");
    }
  }

  boolean moves() {
    return !steps.isEmpty();
  }

  Pairs apply(Pairs pairs) {
    return new Pairs(
        apply(pairs.probes(), Role.PROBE), apply(pairs.photos(), Role.REFERENCE), pairs.real());
  }

  List<Description> apply(List<Description> faces, Role role) {
    if (!moves()) {
      return faces;
    }
    return onceEach(
        faces,
        face -> {
          var strokes = new MovableStrokes(face);
          return strokes.moved(amounts(strokes, role));
        });
  }

  /** How much of each motion straightens a face. */
  float[] amounts(MovableStrokes face, Role role) {
    float[] amounts = new float[MOTIONS.size()];
    steps.forEach(step -> step.correct(amounts, face, role));
    return amounts;
  }

  /** A photo stands in several pairs, and a block is filled up with copies of its first face. */
  private static <T> List<T> onceEach(List<Description> faces, Function<Description, T> work) {
    var results = new IdentityHashMap<Description, T>();
    Set<Description> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Description> distinct = faces.stream().filter(seen::add).toList();
    List<T> done = Parallel.map(distinct, work);
    for (int i = 0; i < distinct.size(); i++) {
      results.put(distinct.get(i), done.get(i));
    }
    return faces.stream().map(face -> requireNonNull(results.get(face))).toList();
  }
}
