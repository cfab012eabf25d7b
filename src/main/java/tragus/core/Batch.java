package tragus.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The outcome of work on many items, where a bad item is named and the rest go on. */
public record Batch<R>(List<R> done, List<Rejection> rejected) {

  /**
   * Runs the step on every item, in parallel and keeping their order; a {@link Problem} rejects
   * one.
   */
  public static <T, R> Batch<R> of(
      List<T> items, Function<T, ?> pathOf, String stage, Progress progress, Function<T, R> step) {
    return joined(
        Parallel.map(
            items,
            stage,
            progress,
            item -> {
              try {
                return new Batch<>(List.of(step.apply(item)), List.of());
              } catch (Problem problem) {
                return new Batch<R>(
                    List.of(), List.of(new Rejection(pathOf.apply(item), problem.ofOneItem())));
              }
            }));
  }

  public static <R> Batch<R> joined(List<Batch<R>> parts) {
    List<R> done = new ArrayList<>();
    List<Rejection> rejected = new ArrayList<>();
    for (Batch<R> part : parts) {
      done.addAll(part.done);
      rejected.addAll(part.rejected);
    }
    return new Batch<>(done, rejected);
  }
}
