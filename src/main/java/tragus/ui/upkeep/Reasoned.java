package tragus.ui.upkeep;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

/** A dialog for a change that is recorded with its reason. */
final class Reasoned {
  private Reasoned() {}

  static <T> void ask(
      WindowContext desk,
      String title,
      String verb,
      List<Node> body,
      Function<String, Function<Progress, T>> change) {
    ask(desk, title, verb, body, change, _ -> {});
  }

  /**
   * {@code change} reads the form on the window's thread, and returns the work for the background.
   */
  static <T> void ask(
      WindowContext desk,
      String title,
      String verb,
      List<Node> body,
      Function<String, Function<Progress, T>> change,
      Consumer<T> done) {
    Job job = desk.tasks().job();
    var reason = new SimpleStringProperty("");
    VBox form = Forms.dialogBody(body.toArray(Node[]::new));
    form.setPrefWidth(
        body.stream()
            .mapToDouble(node -> node instanceof Region region ? region.getPrefWidth() : 0)
            .reduce(form.getPrefWidth(), Math::max));
    form.getChildren()
        .addAll(
            Forms.input("reason", "Reason", "It is kept with the change", reason), new JobBar(job));
    desk.dialogs()
        .show(
            title,
            form,
            Forms.cancel(desk),
            Forms.confirm(
                verb,
                job,
                () -> {
                  try {
                    job.run(
                        title,
                        change.apply(reason.get()),
                        result -> {
                          desk.dialogs().close();
                          done.accept(result);
                        });
                  } catch (Problem problem) {
                    job.problem().set(problem.getMessage());
                  }
                }));
  }
}
