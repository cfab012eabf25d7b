package tragus.ui.searches;

import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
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
  private final Job job;

  public AlertBell(Lab lab, WindowContext desk) {
    super("", new FontIcon(Feather.BELL));
    this.lab = lab;
    job = desk.tasks().job();
    Controls.named("alert-bell", Controls.styled(this, "who"));
    Controls.when(textProperty().isNotEmpty(), this);
    setMinWidth(USE_PREF_SIZE);
    setOnAction(_ -> desk.show(Place.SEARCHES));
  }

  /** Compares the open searches with any new enrolments first, in the background. */
  public void refresh() {
    job.load(
        () -> {
          lab.watches().checkIfFree(Progress.NONE);
          return lab.watches().alerts().stream().filter(alert -> !alert.reviewed()).toList();
        },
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
