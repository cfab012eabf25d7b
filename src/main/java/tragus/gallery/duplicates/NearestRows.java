package tragus.gallery.duplicates;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/**
 * The few rows that are nearest to each row. The order in which they are offered changes nothing.
 */
final class NearestRows {
  private static final int KEPT = 5;
  private static final int NONE = -1;

  /** Two rows, the earlier one first. */
  record Neighbours(int row, int otherRow, float cosine) {}

  private final int[] nearest;
  private final float[] cosines;

  NearestRows(int rows, float leastCosine) {
    nearest = new int[rows * KEPT];
    cosines = new float[rows * KEPT];
    Arrays.fill(nearest, NONE);
    Arrays.fill(cosines, leastCosine);
  }

  /** What a cosine must reach to be kept for each of these rows. It only ever rises. */
  synchronized float[] floors(int[] rows) {
    float[] floors = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      floors[i] = cosines[rows[i] * KEPT + KEPT - 1];
    }
    return floors;
  }

  /** Returns the row's new floor. */
  synchronized float offer(int row, int other, float cosine) {
    int first = row * KEPT;
    int place = first + KEPT;
    while (place > first
        && (cosine > cosines[place - 1]
            || (cosine == cosines[place - 1] && other < nearest[place - 1]))) {
      place--;
    }
    int moved = first + KEPT - 1 - place;
    if (moved >= 0) {
      System.arraycopy(nearest, place, nearest, place + 1, moved);
      System.arraycopy(cosines, place, cosines, place + 1, moved);
      nearest[place] = other;
      cosines[place] = cosine;
    }
    return cosines[first + KEPT - 1];
  }

  /** The closest pairs, each once. */
  synchronized List<Neighbours> closest(int most) {
    var best =
        new TreeSet<>(
            Comparator.comparingDouble((Neighbours pair) -> -pair.cosine)
                .thenComparingInt(Neighbours::row)
                .thenComparingInt(Neighbours::otherRow));
    for (int at = 0; at < nearest.length; at++) {
      if (nearest[at] != NONE) {
        best.add(
            new Neighbours(
                Math.min(at / KEPT, nearest[at]), Math.max(at / KEPT, nearest[at]), cosines[at]));
        if (best.size() > most) {
          best.pollLast();
        }
      }
    }
    return List.copyOf(best);
  }
}
