package tragus.ui.searches;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.casework.watch.Watches;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Place;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** For the status bar: how many alerts await a review. It shows only while there are some. */
public final class AlertBell extends Button {
  private final Lab lab;
  private final Job counting;
  private final Job checking;
  private final Progress progress;

  /**
   * The end of another program's enrolment records nothing, so nothing else would wake the bell.
   */
  private final PauseTransition retry = new PauseTransition(Duration.seconds(2));

  public AlertBell(Lab lab, WindowContext desk) {
    super("", new FontIcon(Feather.BELL));
    this.lab = lab;
    counting = desk.tasks().job();
    checking = desk.tasks().job();
    progress = desk.tasks().unlisted();
    retry.setOnFinished(_ -> check());
    Controls.named("alert-bell", Controls.styled(this, "who"));
    Controls.when(textProperty().isNotEmpty(), this);
    setMinWidth(USE_PREF_SIZE);
    setOnAction(_ -> desk.show(Place.SEARCHES));
  }

  /** Counts at once, and again if new enrolments had to be compared with the open searches. */
  public void refresh() {
    count();
    check();
  }

  private void check() {
    checking.follow(
        () ->
            lab.watches().isCheckDue()
                ? Optional.of(lab.watches().checkIfFree(progress))
                : Optional.<Watches.Checked>empty(),
        checked -> checked.ifPresent(this::checked));
  }

  private void checked(Watches.Checked outcome) {
    if (outcome.equals(Watches.Checked.PUT_OFF)) {
      retry.playFromStart();
    } else {
      count();
    }
  }

  private void count() {
    counting.load(
        () -> lab.watches().alerts().stream().filter(alert -> !alert.reviewed()).toList(),
        waiting -> {
          long mine = waiting.stream().filter(alert -> lab.actor().is(alert.examiner())).count();
          setText(
              waiting.isEmpty()
                  ? ""
                  : DisplayText.count(waiting.size(), "alert", "alerts")
                      + (mine == 0 ? "" : ", " + mine + " for you"));
        });
  }
}
