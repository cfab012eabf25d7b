package tragus.recognition;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntPredicate;
import tragus.core.Parallel;

/**
 * How alike a probe and each person of a gallery are.
 *
 * @param ofPerson higher is more alike; NaN means not compared
 * @param bestRow the row that gave each person's score
 * @param constants whatever the scores took from the rest of the gallery, for {@link
 *     Matcher#replay}
 */
public record Scores(float[] ofPerson, int[] bestRow, Archive constants) {
  private static final int ROWS_A_STEP = 65_536;

  /** One person in so many shows where the best scores begin. */
  private static final int SAMPLED = 127;

  /** Gives each eligible person the score of their best row, so that nobody takes two places. */
  public static Scores bestOfEach(
      float[] ofRow, References gallery, Query query, Archive constants) {
    float[] ofPerson = new float[gallery.people()];
    int[] bestRow = new int[gallery.people()];
    Arrays.fill(ofPerson, Float.NaN);
    int[] personOfRow = gallery.personOfRow();
    for (int row = 0; row < ofRow.length; row++) {
      int person = personOfRow[row];
      if (person != References.NOBODY
          && Float.isFinite(ofRow[row])
          && (Float.isNaN(ofPerson[person]) || ofRow[row] > ofPerson[person])
          && query.eligible().test(person)) {
        ofPerson[person] = ofRow[row];
        bestRow[person] = row;
      }
    }
    return new Scores(ofPerson, bestRow, constants);
  }

  /**
   * As {@link #bestOfEach}, for a caller that has no more use for {@code ofRow}. Where everyone has
   * one row it becomes the result: at a million people, new arrays cost more than the scan.
   */
  public static Scores reusing(float[] ofRow, References gallery, Query query, Archive constants) {
    int[] personOfRow = gallery.personOfRow();
    var inOrder = new AtomicBoolean(gallery.people() == gallery.count());
    if (inOrder.get()) {
      Parallel.forEach(
          Math.ceilDiv(ofRow.length, ROWS_A_STEP),
          step -> {
            int end = Math.min(ofRow.length, (step + 1) * ROWS_A_STEP);
            if (!strikeOut(ofRow, step * ROWS_A_STEP, end, personOfRow, query.eligible())) {
              inOrder.set(false);
            }
          });
    }
    return inOrder.get()
        ? new Scores(ofRow, personOfRow, constants)
        : bestOfEach(ofRow, gallery, query, constants);
  }

  /** Takes the scores of rows that do not count, until one is out of its person's place. */
  private static boolean strikeOut(
      float[] ofRow, int first, int end, int[] personOfRow, IntPredicate eligible) {
    for (int row = first; row < end; row++) {
      if (personOfRow[row] != row && personOfRow[row] != References.NOBODY) {
        return false;
      }
      if (personOfRow[row] != row || !Float.isFinite(ofRow[row]) || !eligible.test(row)) {
        ofRow[row] = Float.NaN;
      }
    }
    return true;
  }

  /** The best people, best first. Of two with one score, the one enrolled earlier comes first. */
  public int[] top(int count) {
    if (ofPerson.length / SAMPLED > count / 4 + SAMPLED) {
      int[] best = topAbove(likelyFloor(count), count);
      if (best.length == count) {
        return best;
      }
    }
    return topAbove(Float.NEGATIVE_INFINITY, count);
  }

  /**
   * A score that nearly always a few more than so many people pass. It saves most of the sorting.
   */
  private float likelyFloor(int count) {
    float[] sample = new float[ofPerson.length / SAMPLED];
    for (int i = 0; i < sample.length; i++) {
      sample[i] = ofPerson[i * SAMPLED];
    }
    double expected = (double) count / SAMPLED;
    int place = (int) (expected + 3 * Math.sqrt(expected) + 2);
    int[] best = new Scores(sample, bestRow, constants).topAbove(Float.NEGATIVE_INFINITY, place);
    return best.length < place ? Float.NEGATIVE_INFINITY : sample[best[place - 1]];
  }

  private int[] topAbove(float lowest, int count) {
    long[] held = new long[2 * Math.min(count, ofPerson.length)];
    int size = 0;
    float floor = lowest;
    for (int person = nextAbove(floor, 0);
        person < ofPerson.length;
        person = nextAbove(floor, person + 1)) {
      held[size++] = sortKey(person);
      if (size == held.length) {
        Arrays.sort(held);
        size /= 2;
        floor = ofPerson[(int) held[size - 1]];
      }
    }
    Arrays.sort(held, 0, size);
    int[] best = new int[Math.min(count, size)];
    Arrays.setAll(best, place -> (int) held[place]);
    return best;
  }

  /** The person in the low half, under bits that sort a higher score first. */
  private long sortKey(int person) {
    float score = ofPerson[person];
    int size = Float.floatToRawIntBits(Math.abs(score));
    return ((long) (score < 0 ? size : -size) << Integer.SIZE) | person;
  }

  private int nextAbove(float floor, int from) {
    for (int person = from; person < ofPerson.length; person++) {
      if (ofPerson[person] > floor) {
        return person;
      }
    }
    return ofPerson.length;
  }

  /** How many people have a score. */
  public int compared() {
    int compared = 0;
    for (float score : ofPerson) {
      compared += Float.isNaN(score) ? 0 : 1;
    }
    return compared;
  }
}
