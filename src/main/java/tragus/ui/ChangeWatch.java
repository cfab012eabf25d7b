package tragus.ui;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Duration;
import tragus.lab.Lab;
import tragus.ui.jobs.Job;
import tragus.ui.jobs.Tasks;

/** Notices what commands and other windows record in the workspace while this window is open. */
final class ChangeWatch {
  private final Timeline clock;
  private long seen = -1;
  private boolean missed;

  ChangeWatch(
      Lab lab, Tasks tasks, Runnable changed, StringProperty outage, BooleanProperty shutOut) {
    Job looking = tasks.job();
    looking
        .problem()
        .subscribe(
            (_, why) -> {
              outage.set(why);
              // What failed to load meanwhile is read again once the workspace is back.
              missed |= !why.isEmpty();
            });
    looking.whenShutOut(
        () -> {
          if (!shutOut.get()) {
            shutOut.set(true);
            changed.run();
          }
        });
    Runnable look =
        () ->
            looking.follow(
                lab::changesByOthers,
                count -> {
                  if (missed || (seen >= 0 && count != seen)) {
                    changed.run();
                  }
                  missed = false;
                  shutOut.set(false);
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
