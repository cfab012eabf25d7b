package tragus.ui;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;
import tragus.lab.Lab;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;

/** Notices what commands and other windows record in the workspace while this window is open. */
final class ChangeWatch {
  private final Timeline clock;
  private long seen = -1;

  ChangeWatch(Lab lab, Tasks tasks, Runnable changed) {
    Job looking = tasks.job();
    Runnable look =
        () ->
            looking.load(
                lab::changesByOthers,
                count -> {
                  if (seen >= 0 && count != seen) {
                    changed.run();
                  }
                  seen = count;
                });
    look.run();
    clock = new Timeline(new KeyFrame(Duration.seconds(1), _ -> look.run()));
    clock.setCycleCount(Animation.INDEFINITE);
    clock.play();
  }

  void stop() {
    clock.stop();
  }
}
