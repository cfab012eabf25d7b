package tragus.demo.bench;

import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Wall-clock time and heap. */
final class Stopwatch {
  private Stopwatch() {}

  static double seconds(Runnable work) {
    long began = System.nanoTime();
    work.run();
    return (System.nanoTime() - began) / 1e9;
  }

  /** The median, which the first runs, before the compiler has warmed up, do not sway. */
  static double medianSeconds(int runs, Runnable work) {
    return mediansInTurn(runs, work)[0];
  }

  /** The same for works that are to be compared, so that a busy spell slows them all. */
  static double[] mediansInTurn(int runs, Runnable... works) {
    double[][] times = new double[works.length][runs];
    for (int run = 0; run < runs; run++) {
      for (int work = 0; work < works.length; work++) {
        times[work][run] = seconds(works[work]);
      }
    }
    return Arrays.stream(times)
        .mapToDouble(ofWork -> Arrays.stream(ofWork).sorted().toArray()[runs / 2])
        .toArray();
  }

  /** What stays on the heap once the garbage is gone. */
  static double liveMegabytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
  }

  static Measurement heapLimit() {
    return new Measurement("Heap limit of this run", Runtime.getRuntime().maxMemory() / 1e6, "MB");
  }
}
