package tragus.service;

import java.util.List;
import java.util.stream.Gatherers;
import tragus.core.Modality;
import tragus.core.Parallel;

/**
 * Splits work on many files into rounds that are saved one by one, and each round among threads.
 */
final class Shares {
  private Shares() {}

  static int round(Modality modality) {
    return Math.min(Parallel.threads(), 8) * TemplateQueue.share(modality);
  }

  /** One round's items in order, as an even share for each thread. */
  static <T> List<List<T>> of(List<T> round) {
    return chunks(round, Math.ceilDiv(round.size(), Parallel.threads()));
  }

  static <T> List<List<T>> chunks(List<T> items, int size) {
    return items.stream().gather(Gatherers.windowFixed(Math.max(1, size))).toList();
  }
}
