package tragus.ui.upkeep;

import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.sample.Landmarks;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;

/** Corrects the eyes or the ear of one enrolled image. */
public final class PositionDialog {
  private PositionDialog() {}

  public static void show(Lab lab, WindowContext desk, String gallery, EnrolledImage image) {
    var placing = new PlacingPane(lab, desk);
    placing.setPrefSize(860, 480);
    placing.open(image);
    Job job = desk.tasks().job();
    Button save =
        Controls.primary(
            "Save the position",
            Feather.CHECK,
            () -> {
              Landmarks placed = placing.requirePlaced();
              job.run(
                  "Correct a position in " + gallery,
                  progress -> {
                    lab.galleries().place(gallery, image, placed, progress);
                    return placed;
                  },
                  _ -> desk.dialogs().close());
            });
    save.disableProperty().bind(placing.placement.landmarks().isNull().or(job.busy()));
    desk.dialogs()
        .show(
            image.original().fileName(),
            new VBox(8, placing, new JobBar(job)),
            Forms.cancel(desk),
            save);
  }
}
