package tragus.demo.bench;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.CompactScan;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.RoughScan;
import tragus.recognition.Scores;

/**
 * The exhaustive top-50 scan over random templates, and how near it comes to the memory's speed.
 */
final class ScanSpeed {
  private static final int VALUES = 512;
  private static final int STEP = 4096;
  private static final int SHORTLIST = 400;

  private ScanSpeed() {}

  static List<Measurement> of(int people, Progress progress) {
    References gallery = gallery(people, progress);
    var random = new SplittableRandom(1);
    List<float[]> probes = Stream.generate(() -> vector(random)).limit(64).toList();
    var scan = new RoughScan(gallery, VALUES);
    Runnable single = () -> topFifty(probes.subList(0, 1), scan, gallery);
    double first = Stopwatch.seconds(single);
    double second = Stopwatch.seconds(single);
    // Enough runs for the heap to stop growing, since fresh pages can cost more than the scan.
    double[] inTurn = Stopwatch.mediansInTurn(601, single, () -> readThrough(gallery.rows()));
    double one = inTurn[0];
    double bandwidth = gallery.rows().byteSize() / inTurn[1];
    double many = Stopwatch.medianSeconds(31, () -> topFifty(probes, scan, gallery));
    String name = "Top 50 of " + people + " templates of " + VALUES + " values, ";
    return List.of(
        new Measurement(name + "one probe", 1000 * one, "ms"),
        new Measurement(name + "64 probes at once", 1000 * many, "ms"),
        new Measurement("Memory bandwidth, only reading the same rows", bandwidth / 1e9, "GB/s"),
        new Measurement(
            "One probe's scan as a share of that bandwidth",
            100 * (scan.bytesRead() / one) / bandwidth,
            "%"),
        new Measurement(
            "Share of the exact top 50 that it finds", recall(probes, scan, gallery), "%"),
        new Measurement("Memory that a scan reads", scan.bytesRead() / 1e6, "MB"),
        new Measurement("The first scan, in a new process", 1000 * first, "ms"),
        new Measurement("The second, which makes the coarse copy", 1000 * second, "ms"));
  }

  private static double recall(List<float[]> probes, RoughScan scan, References gallery) {
    List<int[]> found = topFifty(probes, scan, gallery);
    float[][] exact = CompactScan.dots(probes, gallery, Progress.NONE);
    long agreeing = 0;
    long all = 0;
    for (int p = 0; p < probes.size(); p++) {
      int[] best = new Scores(exact[p], gallery.personOfRow(), Archive.empty()).top(50);
      Set<Integer> listed = Arrays.stream(found.get(p)).boxed().collect(Collectors.toSet());
      agreeing += Arrays.stream(best).filter(listed::contains).count();
      all += best.length;
    }
    return 100.0 * agreeing / all;
  }

  /**
   * As a search of a large gallery goes: a rough scan of everyone, and an exact one of the best.
   */
  private static List<int[]> topFifty(List<float[]> probes, RoughScan scan, References gallery) {
    var everyone = new Query(List.of(), _ -> true);
    float[][] rough = scan.dots(probes, Progress.NONE);
    return Parallel.map(
        IntStream.range(0, probes.size()).boxed().toList(),
        p -> {
          int[] shortlist =
              Scores.reusing(rough[p], gallery, everyone, Archive.empty()).top(SHORTLIST);
          Arrays.sort(shortlist);
          float[] exact =
              CompactScan.dots(List.of(probes.get(p)), gallery.copyOf(shortlist), Progress.NONE)[0];
          int[] best = new Scores(exact, shortlist, Archive.empty()).top(50);
          return Arrays.stream(best).map(place -> shortlist[place]).toArray();
        });
  }

  private static long readThrough(MemorySegment rows) {
    int share = 1 << 20;
    var total = new AtomicLong();
    Parallel.forEach(
        (int) Math.ceilDiv(rows.byteSize() / Long.BYTES, share),
        step -> {
          MemorySegment part = rows.asSlice((long) step * share * Long.BYTES);
          int count = (int) Math.min(share, part.byteSize() / Long.BYTES);
          long sum = 0;
          for (int i = 0; i < count; i++) {
            sum += part.getAtIndex(ValueLayout.JAVA_LONG, i);
          }
          total.addAndGet(sum);
        });
    return total.get();
  }

  private static References gallery(int people, Progress progress) {
    int rowBytes = CompactRow.bytes(VALUES);
    MemorySegment rows = Arena.ofAuto().allocate((long) people * rowBytes, 64);
    Parallel.forEach(
        Math.ceilDiv(people, STEP),
        "Generating templates",
        progress,
        step -> {
          var random = new SplittableRandom(step);
          for (int row = step * STEP; row < Math.min(people, (step + 1) * STEP); row++) {
            rows.asSlice((long) row * rowBytes).copyFrom(CompactRow.of(vector(random)).bytes());
          }
        });
    return new References(rows, rowBytes, IntStream.range(0, people).toArray(), people);
  }

  private static float[] vector(SplittableRandom random) {
    float[] vector = new float[VALUES];
    for (int i = 0; i < VALUES; i++) {
      vector[i] = (float) random.nextGaussian();
    }
    return vector;
  }
}
