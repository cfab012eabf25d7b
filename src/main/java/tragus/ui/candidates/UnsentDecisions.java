package tragus.ui.candidates;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import tragus.core.Problem;
import tragus.lab.Lab;
import tragus.records.cases.Decisions;
import tragus.ui.jobs.Job;

/**
 * Marks and notes on their way to the workspace, which wait here while its server is away or a
 * blind review hides their list. Making one twice does no harm, so each write carries all that its
 * list still lacks.
 */
final class UnsentDecisions {
  private final Map<Long, UnaryOperator<Decisions>> bySearch = new HashMap<>();
  private final Lab lab;
  private final Job saving;
  private final Runnable settled;

  /** {@code settled} runs when a write has been accepted or refused. */
  UnsentDecisions(Lab lab, Job saving, Runnable settled) {
    this.lab = lab;
    this.saving = saving;
    this.settled = settled;
  }

  void add(long search, UnaryOperator<Decisions> change) {
    UnaryOperator<Decisions> earlier = bySearch.getOrDefault(search, UnaryOperator.identity());
    UnaryOperator<Decisions> all = stored -> change.apply(earlier.apply(stored));
    bySearch.put(search, all);
    send(search, all);
  }

  /** A list's decisions as they will stand. */
  Decisions over(long search, Decisions stored) {
    return bySearch.getOrDefault(search, UnaryOperator.identity()).apply(stored);
  }

  boolean areWaiting() {
    return !bySearch.isEmpty() && !saving.busy().get();
  }

  void retry() {
    if (areWaiting()) {
      Map.copyOf(bySearch).forEach(this::send);
    }
  }

  private void send(long search, UnaryOperator<Decisions> change) {
    saving.write(
        () -> lab.reviews().change(search, change),
        () -> settle(search, change),
        failure -> {
          if (failure instanceof Problem problem && problem.isOfTheServer()) {
            saving
                .problem()
                .set("Your marks and notes are saved once the server is back. Keep Tragus open.");
          } else if (Problem.codeOf(failure) != Problem.Code.CONFLICT) {
            settle(search, change);
          }
        });
  }

  private void settle(long search, UnaryOperator<Decisions> change) {
    bySearch.remove(search, change);
    settled.run();
  }
}
