package tragus.recognition;

import java.util.List;
import tragus.core.Parallel;
import tragus.core.Progress;

/** The exhaustive scan: every probe's dot product with every {@link CompactRow} of a gallery. */
public final class CompactScan {
  private static final int FEWEST_A_STEP = 1024;
  static final int MOST_A_STEP = 16_384;

  /** From this many probes on, arithmetic is the limit, and a matrix product does it best. */
  private static final int MANY_PROBES = 8;

  /** With fewer rows, a scan is over before the vector code has been compiled. */
  private static final int MANY_ROWS = 65_536;

  /** Scores some rows, and writes to each probe's array. */
  @FunctionalInterface
  interface Kernel {
    void score(int first, int end);
  }

  private CompactScan() {}

  /** For each probe, its score against each row. */
  public static float[][] dots(List<float[]> vectors, References gallery, Progress progress) {
    List<QuantisedProbe> probes = vectors.stream().map(QuantisedProbe::of).toList();
    float[][] scores = emptyScores(probes, gallery);
    scan(
        probes.size() < MANY_PROBES && usesVectors(gallery)
            ? new StreamKernel(probes, gallery, scores)
            : new ProductKernel(probes, gallery, 1, scores),
        gallery.count(),
        progress);
    return scores;
  }

  static float[][] emptyScores(List<QuantisedProbe> probes, References gallery) {
    return Parallel.map(probes, _ -> new float[gallery.count()]).toArray(float[][]::new);
  }

  static boolean usesVectors(References gallery) {
    return gallery.count() >= MANY_ROWS
        && VectorModule.isLoaded()
        && StreamKernel.suitsThisProcessor();
  }

  static void scan(Kernel kernel, int rows, Progress progress) {
    int step = Math.clamp(Integer.highestOneBit(rows / 8), FEWEST_A_STEP, MOST_A_STEP);
    Parallel.forEach(
        Math.ceilDiv(rows, step),
        "Comparing",
        progress,
        i -> kernel.score(i * step, Math.min(rows, (i + 1) * step)));
  }
}
