package tragus.demo.bench;

import java.lang.management.ManagementFactory;
import java.util.stream.DoubleStream;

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
    return DoubleStream.generate(() -> seconds(work)).limit(runs).sorted().toArray()[runs / 2];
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
