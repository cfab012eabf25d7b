package tragus.ui.tasks;

import atlantafx.base.theme.Styles;
import java.time.format.DateTimeFormatter;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.kordamp.ikonli.feather.Feather;
import tragus.ui.jobs.Task;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.Screen;
import tragus.ui.kit.TaskBar;

/** Everything that runs or has run since the window opened. */
public final class TasksScreen implements Screen {
  private final Node view;

  public TasksScreen(Tasks tasks) {
    var list = Controls.styled(new ListView<>(tasks.all()), "tasks");
    list.setCellFactory(_ -> new TaskCell());
    list.setFocusTraversable(false);
    list.setPlaceholder(
        new EmptyState(
            Feather.ACTIVITY,
            "Nothing is running",
            "Searches, enrolments, training and evaluations appear here with their progress."
                + " You can go on working while they run."));
    Node clear = Controls.button("Clear finished", tasks::clearEnded);
    clear
        .disableProperty()
        .bind(Bindings.size(tasks.all()).isEqualTo(Bindings.size(tasks.running())));
    view = Controls.page("Tasks", list, Controls.spacer(), clear);
  }

  @Override
  public Node view() {
    return view;
  }

  private static final class TaskCell extends ListCell<Task> {
    TaskCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(Task task, boolean empty) {
      super.updateItem(task, empty);
      setGraphic(empty || task == null ? null : card(task));
    }

    @Override
    protected boolean isItemChanged(Task before, Task now) {
      return true; // The same task in another state.
    }

    private static Node card(Task task) {
      Task.State state = task.state().get();
      var card =
          Controls.column(
              Controls.row(
                  Controls.heading(task.title()),
                  badge(state),
                  Controls.spacer(),
                  Controls.muted(task.started().format(DateTimeFormatter.ofPattern("HH:mm")))));
      if (!state.ended()) {
        card.getChildren().add(new TaskBar(task));
      } else if (state == Task.State.FAILED) {
        card.getChildren().add(Controls.muted(task.status().get()));
      }
      return Controls.styled(card, "panel");
    }

    private static Label badge(Task.State state) {
      return switch (state) {
        case RUNNING, CANCELLING -> Controls.badge("Running", Styles.ACCENT);
        case DONE -> Controls.badge("Finished", Styles.SUCCESS);
        case CANCELLED -> Controls.badge("Cancelled", Styles.WARNING);
        case FAILED -> Controls.badge("Failed", Styles.DANGER);
      };
    }
  }
}
