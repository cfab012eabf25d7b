package tragus.ui.galleries;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Preset;
import tragus.core.sample.Side;
import tragus.lab.Lab;
import tragus.records.people.EnrolledImage;
import tragus.samples.OpenSample;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedCapture;
import tragus.ui.landmarks.LandmarkTool;
import tragus.ui.landmarks.Placement;
import tragus.ui.landmarks.PlacementPanel;
import tragus.ui.methods.SampleViewers;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.Viewport;
import tragus.ui.words.DisplayText;

/** Corrects the eyes or the ear of one enrolled image. */
final class PositionDialog {
  private PositionDialog() {}

  static void show(
      Lab lab, WindowContext desk, GalleriesModel.Dossier dossier, EnrolledImage image) {
    var placement = new Placement(desk.tasks(), new SimpleObjectProperty<>(Preset.TUNED));
    Landmarks stored = image.original().landmarks();
    Job job = desk.tasks().job();
    job.load(
        () -> depicted(lab, image), depicted -> placement.show(depicted, List.of(stored), stored));

    ImageViewer picture =
        LandmarkTool.viewer(desk, image.original().fileName(), placement, _ -> {});
    picture.frame().stamp().set(DisplayText.stamp(image.original().synthetic(), false));
    var crop = new ImageViewer(desk, "Crop", new Viewport());
    placement.seen().subscribe(seen -> crop.show(seen == null ? null : seen.plate()));
    crop.frame()
        .stamp()
        .bind(
            placement
                .side()
                .map(side -> DisplayText.stamp(image.original().synthetic(), side == Side.RIGHT)));
    VBox side =
        Controls.column(Controls.growing(crop), new PlacementPanel(placement), new JobBar(job));
    side.setMinWidth(280);
    side.setMaxWidth(280);
    var content = new HBox(12, Controls.growing(Controls.named("position", picture)), side);
    content.setPrefSize(860, 480);

    Button save =
        Controls.primary(
            "Save the position",
            Feather.CHECK,
            () -> {
              Landmarks placed = placement.landmarks().get();
              if (placed != null) {
                job.run(
                    "Correct a position in " + dossier.gallery(),
                    progress -> {
                      lab.galleries().place(dossier.gallery(), image, placed, progress);
                      return placed;
                    },
                    _ -> desk.dialogs().close());
              }
            });
    save.disableProperty().bind(placement.landmarks().isNull().or(job.busy()));
    desk.dialogs()
        .show(dossier.title(), content, Controls.button("Cancel", desk.dialogs()::close), save);
  }

  private static DisplayedCapture depicted(Lab lab, EnrolledImage image) {
    OpenSample open = lab.galleries().open(image);
    return SampleViewers.of(open.sample().modality()).display(open.capture(), open::whole);
  }
}
