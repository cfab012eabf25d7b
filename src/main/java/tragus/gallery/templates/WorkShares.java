package tragus.gallery.templates;

import java.util.List;
import java.util.stream.Gatherers;
import tragus.core.Parallel;
import tragus.core.sample.Modality;
import tragus.recognition.installed.Methods;

/**
 * Splits work on many files into rounds that are saved one by one, and each round among threads.
 */
public final class WorkShares {
  private WorkShares() {}

  public static int round(Modality modality) {
    return Math.min(Parallel.threads(), 8) * Methods.matchers(modality).batch();
  }

  /** One round's items in order, as an even share for each thread. */
  public static <T> List<List<T>> of(List<T> round) {
    return chunks(round, Math.ceilDiv(round.size(), Parallel.threads()));
  }

  public static <T> List<List<T>> chunks(List<T> items, int size) {
    return items.stream().gather(Gatherers.windowFixed(Math.max(1, size))).toList();
  }
}
