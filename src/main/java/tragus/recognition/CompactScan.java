package tragus.recognition;

import java.util.List;
import tragus.core.Parallel;
import tragus.core.Progress;

/** The exhaustive scan: every probe's dot product with every {@link CompactRow} of a gallery. */
public final class CompactScan {
  private static final int FEWEST_A_STEP = 1024;
  private static final int MOST_A_STEP = 16_384;

  /** From this many probes on, arithmetic is the limit, and a matrix product does it best. */
  private static final int MANY_PROBES = 8;

  /** Fewer would leave most of the {@link BatchKernel}'s lanes empty. */
  private static final int MANY_ROUGH_PROBES = 16;

  /** With fewer rows, a scan is over before the vector code has been compiled. */
  private static final int MANY_ROWS = 65_536;

  /** The same for the {@link BatchKernel}, which takes a quarter of a second longer to start. */
  private static final long MANY_SCORES = 32_000_000;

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
            : new ProductKernel(probes, gallery, scores),
        gallery.count(),
        progress);
    return scores;
  }

  /**
   * The same with each probe rounded to a few bits: quicker, and close enough to choose a
   * shortlist. These scores too are the same on every processor.
   */
  public static float[][] roughDots(List<float[]> vectors, References gallery, Progress progress) {
    List<QuantisedProbe> probes = vectors.stream().map(QuantisedProbe::rough).toList();
    float[][] scores = emptyScores(probes, gallery);
    scan(roughKernel(probes, gallery, scores), gallery.count(), progress);
    return scores;
  }

  private static Kernel roughKernel(
      List<QuantisedProbe> probes, References gallery, float[][] scores) {
    if (usesVectors(gallery)) {
      if (probes.size() < MANY_ROUGH_PROBES
          && probes.stream().allMatch(probe -> PairFactors.fit(probe, gallery))) {
        return new RoughKernel(probes, gallery, scores);
      }
      if ((long) probes.size() * gallery.count() >= MANY_SCORES) {
        return new BatchKernel(probes, gallery, scores);
      }
    }
    return new ProductKernel(probes, gallery, scores);
  }

  private static float[][] emptyScores(List<QuantisedProbe> probes, References gallery) {
    return Parallel.map(probes, _ -> new float[gallery.count()]).toArray(float[][]::new);
  }

  private static boolean usesVectors(References gallery) {
    return gallery.count() >= MANY_ROWS
        && VectorModule.isLoaded()
        && StreamKernel.suitsThisProcessor();
  }

  private static void scan(Kernel kernel, int rows, Progress progress) {
    int step = Math.clamp(Integer.highestOneBit(rows / 8), FEWEST_A_STEP, MOST_A_STEP);
    Parallel.forEach(
        Math.ceilDiv(rows, step),
        "Comparing",
        progress,
        i -> kernel.score(i * step, Math.min(rows, (i + 1) * step)));
  }
}
