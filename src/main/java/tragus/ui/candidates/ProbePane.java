package tragus.ui.candidates;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.ui.kit.Controls;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.WindowContext;
import tragus.ui.landmarks.DisplayedSample;
import tragus.ui.surface.Colouring;
import tragus.ui.surface.SurfaceViewState;
import tragus.ui.surface.SurfaceViewer;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.Viewport;

/** The probe beside its list: a face's picture, or an ear in 3D. */
final class ProbePane extends VBox {
  private final Viewport viewport = new Viewport();
  private final ImageViewer flat;
  private final SurfaceViewer solid;
  private final StackPane viewer = Controls.growing(new StackPane());
  private final StackPane choice = new StackPane();

  ProbePane(WindowContext desk, ReviewModel model) {
    super(8);
    var rig = new SurfaceViewState();
    flat = new ImageViewer(desk, "Probe", viewport);
    solid =
        new SurfaceViewer(
            desk, "Probe", rig, SurfaceViewer.colourChoice(rig, Colouring.OF_ONE_SURFACE));
    getStyleClass().add("padded");
    getChildren().addAll(new JobBar(model.picturing), viewer, choice);
    model.probes().subscribe(this::offer);
  }

  private void offer(List<DisplayedSample> probes) {
    choice.setManaged(probes.size() > 1);
    choice.setVisible(probes.size() > 1);
    ObjectProperty<Integer> chosen = new SimpleObjectProperty<>(0);
    choice
        .getChildren()
        .setAll(
            Controls.segments(
                IntStream.range(0, probes.size()).boxed().toList(),
                i -> String.valueOf(i + 1),
                chosen));
    chosen.subscribe(i -> show(probes.isEmpty() ? null : probes.get(i)));
  }

  private void show(@Nullable DisplayedSample probe) {
    viewport.fit();
    flat.show(probe == null ? null : probe.plate());
    solid.show(probe == null ? null : probe.surface());
    flat.frame().stamp().set(probe == null ? "" : probe.stamp());
    solid.frame().stamp().set(probe == null ? "" : probe.stamp());
    viewer.getChildren().setAll(probe == null || probe.surface() == null ? flat : solid);
  }
}
