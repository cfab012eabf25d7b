package tragus.core;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs independent steps on all cores. The caller fixes what a step is, so the number of threads
 * never changes a result. When a step throws, no new one starts and the running ones finish first.
 */
public final class Parallel {
  private static final ScopedValue<Boolean> IN_STEP = ScopedValue.newInstance();

  private static final Executor WORKERS =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().daemon().name("tragus-worker-", 1).factory());

  private Parallel() {}

  public static int threads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** The results in the order of the items. */
  public static <T, R> List<R> map(List<T> items, Function<T, R> step) {
    return map(items, "", Progress.NONE, step);
  }

  public static <T, R> List<R> map(
      List<T> items, String stage, Progress progress, Function<T, R> step) {
    var results = new AtomicReferenceArray<R>(items.size());
    forEach(items.size(), stage, progress, i -> results.set(i, step.apply(items.get(i))));
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  public static void forEach(int count, String stage, Progress progress, IntConsumer step) {
    var done = new AtomicInteger();
    progress.report(stage, 0, count);
    forEach(
        count,
        i -> {
          step.accept(i);
          progress.report(stage, done.incrementAndGet(), count);
        });
  }

  public static void forEach(int count, IntConsumer step) {
    if (count < 2 || IN_STEP.isBound()) {
      IntStream.range(0, count).forEach(step);
      return;
    }
    var next = new AtomicInteger();
    var failure = new AtomicReference<@Nullable Throwable>();
    Runnable worker =
        () ->
            ScopedValue.where(IN_STEP, true)
                .run(
                    () -> {
                      try {
                        for (int i = next.getAndIncrement();
                            i < count;
                            i = next.getAndIncrement()) {
                          step.accept(i);
                        }
                      } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                        next.set(count);
                      }
                    });
    List<CompletableFuture<Void>> others = new ArrayList<>();
    for (int t = 1; t < Math.min(count, threads()); t++) {
      others.add(CompletableFuture.runAsync(worker, WORKERS));
    }
    worker.run();
    others.forEach(CompletableFuture::join);
    if (failure.get() instanceof RuntimeException e) {
      throw e;
    }
    if (failure.get() instanceof Error e) {
      throw e;
    }
  }
}
