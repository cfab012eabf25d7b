package tragus.ui.kit;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tragus.ui.jobs.Job;

/**
 * A job in place: its progress while it runs, and its problem if it failed. Idle, it takes no room.
 */
public final class JobBar extends VBox {
  /** The buttons stand beside a problem, and offer the way forward. */
  public JobBar(Job job, Node... remedies) {
    var problem = new Notice(Notice.Tone.ERROR, job.problem(), remedies);
    job.task().subscribe(task -> getChildren().setAll(task == null ? problem : new TaskBar(task)));
    Controls.when(job.task().isNotNull().or(job.problem().isNotEmpty()), this);
  }
}
