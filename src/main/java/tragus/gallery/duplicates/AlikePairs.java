package tragus.gallery.duplicates;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Blas;
import tragus.numeric.Matrix;
import tragus.recognition.Matcher;
import tragus.recognition.References;
import tragus.recognition.method.Screening;

/**
 * Compares every row with every other, by matrix products of their whitened vectors. One stripe of
 * rows is held at a time, so memory grows by only a few numbers a row.
 */
public final class AlikePairs {
  private static final int ROWS_A_BLOCK = 512;

  /** 64 MB of vectors. The rest of the gallery is whitened again for each stripe. */
  private static final int BLOCKS_A_STRIPE = 64;

  /** More than a person could look through. */
  private static final int MOST_SCORED = 20_000;

  private static final int ROWS_FOR_SPREAD = 256;
  private static final int LEAST_PAIRS_FOR_SPREAD = 20;

  /** Turns the median deviation of a normal distribution into its standard deviation. */
  private static final float MEDIANS_A_DEVIATION = 1.4826f;

  private final int[] personOfRow;
  private final NearestRows nearest;

  /** The most alike rows of two people, the earlier row first. */
  public record Pair(int row, int otherRow, float score, boolean likely) {}

  private record Block(int[] rows, Matrix vectors) {}

  private AlikePairs(References rows, float leastCosine) {
    personOfRow = rows.personOfRow();
    nearest = new NearestRows(rows.count(), leastCosine);
  }

  /**
   * The people who may be one, likeliest first.
   *
   * @param fresh the rows of which each pair must have one; null for all
   */
  public static List<Pair> among(
      References rows,
      int @Nullable [] fresh,
      Screening usual,
      Matcher matcher,
      Progress progress) {
    int[] inUse =
        IntStream.range(0, rows.count())
            .filter(row -> rows.personOfRow()[row] != References.NOBODY)
            .toArray();
    if (inUse.length < 2) {
      return List.of();
    }
    progress.report("Measuring the gallery", 0, 1);
    var whitening = new GalleryWhitening(rows, inUse, usual);
    Screening screening = usual.withSpread(spread(rows.personOfRow(), inUse, whitening));
    var pairs = new AlikePairs(rows, screening.leastCosine(inUse.length));
    var wanted = new BitSet();
    Arrays.stream(fresh == null ? inUse : fresh).forEach(wanted::set);
    pairs.compare(
        blocks(wanted.stream().toArray()),
        blocks(Arrays.stream(inUse).filter(row -> !wanted.get(row)).toArray()),
        whitening,
        progress);
    Set<Set<Integer>> seen = new HashSet<>();
    return Parallel.map(
            pairs.nearest.closest(MOST_SCORED),
            "Scoring pairs",
            progress,
            near -> {
              float score =
                  screening.score(
                      near.cosine(),
                      rows.template(near.row()),
                      rows.template(near.otherRow()),
                      matcher);
              return new Pair(
                  near.row(), near.otherRow(), score, score >= screening.likelyFrom(inUse.length));
            })
        .stream()
        .filter(pair -> pair.score >= screening.possibleFrom(inUse.length))
        .sorted(Comparator.comparingDouble(pair -> -pair.score))
        .filter(
            pair -> seen.add(Set.of(pairs.personOfRow[pair.row], pairs.personOfRow[pair.otherRow])))
        .toList();
  }

  /**
   * How widely the cosines of different subjects vary. It goes by medians, which repeats hardly
   * move.
   */
  private static float spread(int[] personOfRow, int[] inUse, GalleryWhitening whitening) {
    int[] sample = References.evenSample(inUse, ROWS_FOR_SPREAD);
    int count = sample.length;
    Matrix vectors = whitening.of(sample);
    float[] all = vectors.timesTransposed(vectors).values();
    double[] cosines =
        IntStream.range(0, count * count)
            .filter(at -> personOfRow[sample[at / count]] < personOfRow[sample[at % count]])
            .mapToDouble(at -> all[at])
            .sorted()
            .toArray();
    if (cosines.length < LEAST_PAIRS_FOR_SPREAD) {
      return 0;
    }
    int middle = cosines.length / 2;
    double[] deviations =
        Arrays.stream(cosines).map(cosine -> Math.abs(cosine - cosines[middle])).sorted().toArray();
    return MEDIANS_A_DEVIATION * (float) deviations[middle];
  }

  /** Each wanted block meets itself, the wanted ones after it, and all the others. */
  private void compare(
      List<int[]> wanted, List<int[]> others, GalleryWhitening whitening, Progress progress) {
    List<int[]> all = Stream.concat(wanted.stream(), others.stream()).toList();
    long steps =
        (long) wanted.size() * (wanted.size() + 1) / 2 + (long) wanted.size() * others.size();
    var done = new AtomicLong();
    for (int start = 0; start < wanted.size(); start += BLOCKS_A_STRIPE) {
      int first = start;
      List<Block> stripe =
          Parallel.map(
              wanted.subList(first, Math.min(wanted.size(), first + BLOCKS_A_STRIPE)),
              rows -> {
                progress.report("Comparing everyone", done.get(), steps);
                return new Block(rows, whitening.of(rows));
              });
      Parallel.forEach(
          all.size() - first,
          i -> {
            Block block =
                i < stripe.size()
                    ? stripe.get(i)
                    : new Block(all.get(first + i), whitening.of(all.get(first + i)));
            float[] cosines = new float[ROWS_A_BLOCK * ROWS_A_BLOCK];
            for (int held = 0; held < Math.min(stripe.size(), i + 1); held++) {
              compare(stripe.get(held), block, held == i, i < wanted.size() - first, cosines);
              progress.report("Comparing everyone", done.incrementAndGet(), steps);
            }
          });
    }
  }

  private void compare(Block one, Block other, boolean same, boolean bothWanted, float[] cosines) {
    int width = other.rows.length;
    Blas.multiplyFloats(
        one.vectors.view(),
        other.vectors.view().t(),
        0,
        Blas.View.of(cosines, one.rows.length, width));
    float[] ourFloors = nearest.floors(one.rows);
    float[] theirFloors = nearest.floors(other.rows);
    if (!bothWanted) {
      Arrays.fill(theirFloors, Float.POSITIVE_INFINITY);
    }
    for (int i = 0; i < one.rows.length; i++) {
      float ourFloor = ourFloors[i];
      for (int j = same ? i + 1 : 0; j < width; j++) {
        float cosine = Math.min(1, cosines[i * width + j]);
        if ((cosine >= ourFloor || cosine >= theirFloors[j])
            && personOfRow[one.rows[i]] != personOfRow[other.rows[j]]) {
          ourFloor = nearest.offer(one.rows[i], other.rows[j], cosine);
          if (bothWanted) {
            theirFloors[j] = nearest.offer(other.rows[j], one.rows[i], cosine);
          }
        }
      }
    }
  }

  private static List<int[]> blocks(int[] rows) {
    return IntStream.iterate(0, at -> at < rows.length, at -> at + ROWS_A_BLOCK)
        .mapToObj(at -> Arrays.copyOfRange(rows, at, Math.min(rows.length, at + ROWS_A_BLOCK)))
        .toList();
  }
}
