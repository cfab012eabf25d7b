package tragus.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import tragus.lab.Lab;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Layout;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** One workspace for as long as the window shows it. */
final class OpenWorkspace {
  private static final String LAYOUT_FILE = "window.properties";

  final Lab lab;
  final WindowContext desk;
  final Shell shell;
  private final ChangeWatch watch;

  private final ExecutorService background =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("tragus-task-", 1).factory());

  OpenWorkspace(Lab lab, Choosers choosers, Shell.Host host) {
    this.lab = lab;
    // A result that arrives after the session has ended may ask for more work, which is dropped.
    var tasks =
        new Tasks(
            work -> {
              if (!background.isShutdown()) {
                background.execute(work);
              }
            },
            Platform::runLater);
    desk = new WindowContext(tasks, choosers, Layout.read(layoutFile()));
    desk.workIn(lab);
    shell = new Shell(lab, desk, host);
    watch = new ChangeWatch(lab, tasks, shell::refresh, shell.outage, shell.shutOut);
  }

  /** Leaves at once if nothing would be interrupted or lost, and otherwise asks. */
  void askToLeave(Runnable leave) {

    int running = desk.tasks().running().size();
    List<String> unsaved = shell.screens.unsaved();
    if (running == 0 && unsaved.isEmpty()) {
      leave.run();
      return;
    }
    VBox content = Controls.column();
    content.setPrefWidth(440);
    if (running > 0) {
      content
          .getChildren()
          .add(
              Controls.text(
                  DisplayText.count(running, "task is", "tasks are")
                      + " still running. Stopping harms nothing: everyone enrolled so far stays, and the same"
                      + " import goes on from there. A training or an evaluation would have to start again."));
    }
    unsaved.forEach(loss -> content.getChildren().add(Controls.text(loss)));
    Button stay = Controls.styled(Controls.button("Keep working", desk.dialogs()::close), "accent");
    desk.dialogs()
        .show(
            "Work is under way",
            content,
            Controls.named(
                "leave", Controls.button(running > 0 ? "Stop and leave" : "Leave anyway", leave)),
            stay);
  }

  /**
   * Cancels what runs. Call it on the window's thread, and {@link #close} afterwards on another.
   */
  void stop() {
    watch.stop();
    desk.tasks().cancelAll();
    background.shutdown();
  }

  /** Waits for writes that are under way before the workspace is closed beneath them. */
  void close() {
    background.close();
    desk.layout().write(layoutFile());
    lab.close();
  }

  private Path layoutFile() {
    return lab.folder().resolve(LAYOUT_FILE);
  }
}
