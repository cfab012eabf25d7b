package tragus.ui;

import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.demo.Demo;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

/** Builds the workspace of invented people, and moves the window to it. */
final class DemoOffer {
  private static final int RECENT = 40;

  private final WindowContext desk;
  private final Shell.Host host;
  private final Job building;

  DemoOffer(WindowContext desk, Shell.Host host) {
    this.desk = desk;
    this.host = host;
    building = desk.tasks().job();
  }

  /** The demo opens at a finished ear search, which shows at a glance what Tragus does. */
  void startTourIn(Lab lab) {
    if (Demo.isIn(lab)) {
      // Its case is invented, so nobody need give a name to look at it.
      desk.takeTurnToAskName();
      lab.results().newest(RECENT).stream()
          .filter(list -> list.method().modality().isRange())
          .findFirst()
          .ifPresent(list -> desk.openSearch(list.id()));
    }
  }

  void show() {
    VBox content =
        Controls.column(
            Controls.text(
                "The demo is a workspace of invented people, with galleries, trained models and a worked"
                    + " case. It is kept apart from your own, and takes under a minute to build the first time."),
            new JobBar(building));
    content.setPrefWidth(440);
    Button open =
        Controls.primary(
            "Open the demo",
            Feather.PLAY,
            () ->
                building.run(
                    "Build the demo",
                    progress -> Demo.build(Demo.defaultFolder(), Actor.account(), progress),
                    tour -> host.switchTo(tour.folder())));
    open.disableProperty().bind(building.busy());
    desk.dialogs()
        .show(
            "Try Tragus on invented people",
            content,
            Controls.button("Close", desk.dialogs()::close),
            open);
  }
}
