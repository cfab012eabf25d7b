package tragus.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import tragus.ui.jobs.Task;

/** A running task's stage, progress and time left, and its Cancel button. */
public final class TaskBar extends HBox {
  public TaskBar(Task task) {
    super(10);
    Label status = Controls.muted("");
    status.textProperty().bind(task.status());
    var bar = Controls.styled(new ProgressBar(), Styles.SMALL);
    bar.setMaxWidth(Double.MAX_VALUE);
    // An indeterminate bar animates, and costs processor time, until it is given a value.
    bar.progressProperty()
        .bind(task.state().flatMap(state -> task.share().map(share -> state.ended() ? 1 : share)));
    Button cancel =
        Controls.styled(Controls.button("Cancel", task::cancel), Styles.SMALL, "cancel");
    cancel.disableProperty().bind(task.state().isNotEqualTo(Task.State.RUNNING));
    getStyleClass().add("task-bar");
    getChildren().addAll(Controls.growing(Controls.column(status, bar)), cancel);
  }
}
