package tragus.ui.candidates;

import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.methods.SampleViewers;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.ViewerGrid;
import tragus.ui.viewer.Viewport;

/** The probe with several candidates at once, all under one zoom. */
final class SideBySide {
  static final int MOST = 7;

  private SideBySide() {}

  /** The places are in the order that is shown. */
  static void show(
      Lab lab, WindowContext desk, ShownList shown, DisplayedSample probe, List<Integer> places) {
    var viewport = new Viewport();
    var grid = Controls.named("side-by-side", new ViewerGrid());
    var problems = new VBox();
    fill(add(grid, new ImageViewer(desk, "Probe", viewport)), probe);
    for (int place : places.subList(0, Math.min(MOST, places.size()))) {
      ImageViewer viewer =
          add(
              grid,
              new ImageViewer(
                  desk,
                  (shown.blind() ? "" : shown.place(place) + " · ") + shown.name(place),
                  viewport));
      Job job = desk.tasks().job();
      problems.getChildren().add(new JobBar(job));
      job.load(
          () -> {
            EnrolledImage image = lab.results().scored(shown.list(), shown.order().get(place));
            return SampleViewers.of(image.original().modality())
                .display(lab.results().open(shown.list(), image), image.original().synthetic());
          },
          sample -> fill(viewer, sample));
    }
    // The grid lays out full rows only.
    if (grid.getChildren().size() > 4 && grid.getChildren().size() % 2 == 1) {
      grid.getChildren().add(new Region());
    }
    VBox body = Controls.column(problems, Controls.growing(grid));
    body.setPrefSize(1040, 520);
    desk.dialogs()
        .show(
            places.size() > MOST
                ? "The probe and the first " + MOST + " of those marked"
                : "The probe and those marked",
            body,
            Controls.named("close", Controls.button("Close", desk.dialogs()::close)));
  }

  private static ImageViewer add(ViewerGrid grid, ImageViewer viewer) {
    grid.getChildren().add(viewer);
    return viewer;
  }

  private static void fill(ImageViewer viewer, DisplayedSample sample) {
    viewer.show(sample.plate());
    viewer.frame().stamp().set(sample.stamp());
  }
}
