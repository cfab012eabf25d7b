package tragus.ui.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import tragus.core.Problem;
import tragus.core.TimeLeft;

class JobTest {
  private final Queue<Runnable> background = new ArrayDeque<>();
  private final Tasks tasks = new Tasks(background::add, Runnable::run);
  private final Job job = tasks.job();
  private final List<String> results = new ArrayList<>();

  private void finish() {
    while (!background.isEmpty()) {
      background.remove().run();
    }
  }

  @Test
  void aTaskShowsItsStageAndHandsOverItsResult() {
    job.run(
        "Enrol",
        progress -> {
          progress.report("Reading", 1200, 4800);
          return job.task().get().status().get();
        },
        results::add);
    assertThat(tasks.running()).hasSize(1);
    assertThat(job.busy().get()).isTrue();
    finish();
    assertThat(results).containsExactly("Reading · 1,200 of 4,800");
    assertThat(tasks.running()).isEmpty();
    assertThat(job.busy().get()).isFalse();
  }

  @Test
  void cancellingStopsTheWorkAtItsNextReportAndIsNoProblem() {
    job.run(
        "Train",
        progress -> {
          progress.report("Bags", 0, 30);
          return "model";
        },
        results::add);
    job.cancel();
    finish();
    assertThat(results).isEmpty();
    assertThat(job.problem().get()).isEmpty();
    assertThat(tasks.all().getFirst().state().get()).isEqualTo(Task.State.CANCELLED);
  }

  @Test
  void aProblemIsKeptInItsOwnWords() {
    job.<String>run(
        "Search",
        _ -> {
          throw new Problem("The gallery is empty.");
        },
        results::add);
    finish();
    assertThat(job.problem().get()).isEqualTo("The gallery is empty.");
    assertThat(tasks.all().getFirst().state().get()).isEqualTo(Task.State.FAILED);
  }

  @Test
  void onlyTheNewestLoadCounts() {
    List.of("a", "b", "c").forEach(name -> job.load(() -> name, results::add));
    finish();
    assertThat(results).containsExactly("c");
    assertThat(job.busy().get()).isFalse();
  }

  @Test
  void aDragShowsTheReadThatHasBegunAndThenTheNewest() {
    List.of("a", "b", "c").forEach(name -> job.follow(() -> name, results::add));
    finish();
    assertThat(results).containsExactly("a", "c");
  }

  @Test
  void timeLeftComesFromTheCurrentStageAlone() {
    var pace = new TimeLeft();
    long second = 1_000_000_000L;
    assertThat(pace.left("Reading", 0, 100, 0)).isEmpty();
    assertThat(pace.left("Reading", 20, 100, 4 * second)).contains(Duration.ofSeconds(16));
    assertThat(pace.left("Writing", 50, 100, 9 * second)).isEmpty();
    assertThat(pace.left("Writing", 75, 100, 11 * second)).contains(Duration.ofSeconds(2));
  }
}
