package tragus.ui.jobs;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.util.Subscription;
import tragus.core.Problem;

/**
 * Reads what the rows in view show, in the background, and keeps the latest results. A row that has
 * scrolled away withdraws its request, so a long fling leaves no backlog.
 */
public final class Fetcher<K, V> {
  private static final int KEPT = 250;
  private static final int AT_ONCE = 2;

  private record Request<K, V>(K key, Consumer<V> taker) {}

  private final Tasks tasks;
  private final Function<K, V> read;
  private final Function<String, V> failed;
  private final SequencedMap<K, V> kept = new LinkedHashMap<>();
  private final Deque<Request<K, V>> waiting = new ArrayDeque<>();
  private int reading;
  private long epoch;

  /** What cannot be read is shown as {@code failed} makes it from the reason. */
  public Fetcher(Tasks tasks, Function<K, V> read, Function<String, V> failed) {
    this.tasks = tasks;
    this.read = read;
    this.failed = failed;
  }

  public Subscription request(K key, Consumer<V> taker) {
    V known = kept.get(key);
    if (known != null) {
      taker.accept(known);
      return Subscription.EMPTY;
    }
    var wanted = new AtomicBoolean(true);
    var request =
        new Request<K, V>(
            key,
            value -> {
              if (wanted.get()) {
                taker.accept(value);
              }
            });
    waiting.add(request);
    readNext();
    return () -> {
      wanted.set(false);
      waiting.remove(request);
    };
  }

  public void clear() {
    kept.clear();
    epoch++;
  }

  private void readNext() {
    if (reading < AT_ONCE && !waiting.isEmpty()) {
      Request<K, V> request = waiting.remove();
      long begun = epoch;
      reading++;
      tasks.submit(
          () -> read.apply(request.key),
          value -> {
            if (begun == epoch) {
              keep(request.key, value);
            }
            deliver(request, value);
          },
          failure -> deliver(request, failed.apply(Problem.explained(failure))));
    }
  }

  private void keep(K key, V value) {
    kept.putLast(key, value);
    if (kept.size() > KEPT) {
      kept.pollFirstEntry();
    }
  }

  private void deliver(Request<K, V> request, V value) {
    reading--;
    request.taker.accept(value);
    readNext();
  }
}
